// Session: what it asks of the computer, and what it does with the answers. A Thinker does the work.
#include "core/notation.hpp"
#include "model/session.hpp"
#include "model/terms.hpp"
#include "storage/records.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <atomic>

namespace tlg {

/// One count serves all sessions, so that a Thinker can turn from one to another.
Ticket Session::next_ticket() {
    static std::atomic<Ticket> last = 0;
    return ++last;
}

Wanted Session::wanted() const {
    Wanted wanted;
    const bool playing = play_.phase() == Phase::playing && focus_.tool == Tool::play;
    const bool live = prompted_ || play_.record().tree.children(play_.node()).empty();
    if (playing && computer_to_play() && live && !held_ && std::holds_alternative<std::monostate>(question_)) {
        wanted.move = turn_;
        wanted.hurry = hurried_;
    }
    if (play_.phase() == Phase::counting && !judgement_) {
        wanted.judgement = turn_;
    }
    if (play_.phase() == Phase::playing && (focus_.estimate || focus_.hint) && !advice_) {
        wanted.advice = turn_;
    }
    if (reviewing_) {
        wanted.review = reviewing_->ticket;
    }
    return wanted;
}

bool Session::computer_to_play() const {
    return play_.record().levels()[play_.to_play()] > 0;
}

Side Session::side_to_resign() const {
    const Side other = opponent(play_.to_play());
    return computer_to_play() && play_.record().levels()[other] == 0 ? other : play_.to_play();
}

LooseEnds Session::loose_ends() const {
    return judgement_ && play_.phase() == Phase::counting ? loose_ends_of(play_.board(), play_.score(), *judgement_)
                                                          : LooseEnds{};
}

/// Forgets all that was worked out for another position.
void Session::follow_position() {
    const Place place{play_.node(), play_.board(), play_.to_play(), play_.record().komi()};
    if (std::exchange(place_, place) != place) {
        turn_ = next_ticket();
        advice_.reset();
        judgement_.reset();
        focus_.hint = false;
        hurried_ = false;
    }
    if (reviewing_ && reviewing_->end != play_.record().tree.end_of_line()) {
        reviewing_.reset();
    }
    review_ = focus_.review ? read_review(play_.record()) : Review{};
    focus_.review = !review_.leads.empty();
}

void Session::handle(const command::Decided& decided) {
    if (wanted().move != decided.ticket) {
        return;
    }
    const Side side = play_.to_play();
    const auto& [point, resigns, open] = decided.decision;
    // Resigning the very move after a pass would take the count away from a player who has asked for it.
    const bool answers_pass = play_.game().position().passes_in_a_row % 2 == 1;
    if (resigns && !insisted_ && (point || !answers_pass)) {
        change().resign(side);
        return;
    }
    const auto pinned = focus_.pinned;
    make_move({side, point});
    focus_.pinned = pinned;
    if (answers_pass && point) {
        still_open_ = open & play_.board().empty_points();
        notice_ = {tr(still_open_.any() ? phrase("{} played on at {}. The marked points are still open.")
                                        : phrase("{} played on at {}, the last open point."),
                      text::name(side), name_of(*point, play_.geometry()))};
    }
}

void Session::handle(const command::MoveNow& /*move_now*/) {
    hurried_ = wanted().move.has_value();
    prompted_ = true;
    held_ = false;
    focus_.tool = Tool::play;
}

void Session::handle(const command::PlayComputer& /*play_computer*/) {
    command::NewGame game = same_terms(play_, play_.geometry().size);
    game.terms.levels = {{0, settings_.computer_level}};
    game.terms.players[Side::yang].clear();
    handle(game);
}

void Session::handle(const command::Rematch& /*rematch*/) {
    handle(same_terms(play_, play_.geometry().size));
}

void Session::handle(const command::Judged& judged) {
    if (wanted().judgement == judged.ticket) {
        judgement_ = judged.judgement;
        if (!play_.marked()) {
            change().propose_dead(judged.judgement.dead);
        }
    }
}

void Session::handle(const command::FillNeutral& /*fill*/) {
    if (const LooseEnds ends = loose_ends(); ends.points.any() && !ends.serious()) {
        fill_neutral_points(change(), ends.points);
    }
}

void Session::handle(const command::ToggleEstimate& /*toggle*/) {
    focus_.estimate = !focus_.estimate;
}

void Session::handle(const command::ToggleHint& /*toggle*/) {
    if (expect(Phase::playing)) {
        focus_.hint = !focus_.hint;
        notice_ = {};
    }
}

void Session::handle(const command::Advised& advised) {
    if (wanted().advice == advised.ticket) {
        advice_ = advised.advice;
    }
}

void Session::handle(const command::ToggleReview& /*toggle*/) {
    constexpr std::size_t longest = 5000;
    const Tree& tree = play_.record().tree;
    const std::size_t length = tree.path_to(tree.end_of_line()).size();
    notice_ = {};
    if (reviewing_ || focus_.review) {
        reviewing_.reset();
        focus_.review = false;
    } else if (read_review(play_.record()).leads.size() == length) {
        focus_.review = true;
    } else if (length < 2 || length > longest) {
        refuse(length < 2 ? tr("There is no move to review yet.") : tr("A review takes at most 5,000 moves."));
    } else {
        reviewing_ = {next_ticket(), tree.end_of_line()};
    }
    follow_position();
}

void Session::handle(const command::ReviewProgress& progress) {
    if (reviewing_ && reviewing_->ticket == progress.ticket) {
        reviewing_->share = std::max(reviewing_->share, progress.share);
    }
}

void Session::handle(const command::Reviewed& reviewed) {
    if (wanted().review == reviewed.ticket) {
        write_review(change(), reviewed.review);
        reviewing_.reset();
        focus_.review = true;
    }
}

std::optional<Mistake> Session::mistake_here() const {
    const auto found = std::ranges::find(review_.mistakes, play_.line().depth(), &Mistake::depth);
    const bool here = found != review_.mistakes.end() && play_.record().tree.on_main_line(play_.node());
    return here ? std::optional{*found} : std::nullopt;
}

void Session::handle(const command::TryAgain& /*try_again*/) {
    const auto mistake = mistake_here();
    if (!mistake && !expect(Phase::playing)) {
        return;
    }
    // A person keeps their side. Otherwise they take the one that is to play.
    const Record& record = play_.record();
    BySide<int> levels = record.levels();
    const Side side = mistake ? mistake->better.side : play_.to_play();
    Record again = record_up_to(record, mistake ? record.tree.parent(play_.node()) : play_.node());
    if ((levels[Side::yin] == 0) == (levels[Side::yang] == 0)) {
        levels[side] = 0;
        levels[opponent(side)] = settings_.computer_level;
        again.root().erase(player_property[opponent(side)]);
    }
    again.set_levels(levels);
    again.root().set_text("DT", local_time("%Y-%m-%d"));
    make_way_for({Play{std::move(again)}});
}

} // namespace tlg
