#include "model/session.hpp"

#include "core/strings.hpp"
#include "model/contest.hpp"
#include "model/inspection.hpp"
#include "player/review.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {

Session::Session(Play play, const Settings& settings, Assistance assistance)
    : play_{std::move(play)}, settings_{&settings}, own_game_{assistance.own_game}, adviser_{assistance.hints} {
    follow_changes();
}

void Session::apply(const GameCommand& command) {
    using namespace command;
    focus_.refused.reset();
    notice_ = {};
    const Overloaded handlers{
        [&](const Choose& it) { choose(it.point); },
        [&](const Type& it) { type(it.text); },
        [&](Pass) { move_by_hand({play_.to_play(), std::nullopt}); },
        [&](Undo) { undo(); },
        [&](Redo) { redo(); },
        [&](Step it) { browse().step(it.count); },
        [&](GoTo it) { browse().go_to(it.node); },
        [&](SwitchVariation it) { browse().switch_variation(it.direction); },
        [&](Promote) {
            edit().promote();
            notice_ = {tr("This is now the main line.")};
        },
        [&](DeleteVariation) {
            rework().delete_from(play_.node());
            notice_ = {tr("Deleted. Undo brings it back.")};
        },
        [&](UseTool it) {
            focus_.tool = it.tool;
            focus_.marker.reset();
            study_.end();
            focus_.unconfirmed.reset();
        },
        [&](SetToPlay it) { rework().set_to_play(it.side); },
        [&](AcceptCount) { edit().accept_count(); },
        [&](ReopenCount) { edit().reopen_count(); },
        [&](PlayOn) { play_on(); },
        [&](FillNeutral) { fill_neutral_points(edit(), loose_ends().points); },
        [&](TogglePause) { toggle_pause(); },
        [&](MoveNow) {
            focus_.tool = Tool::play;
            opponent_.move_now();
        },
        [&](Resign it) {
            focus_.tool = Tool::play;
            edit().resign(it.side);
        },
        [&](const SetComment& it) { edit().set_comment(it.node, it.text, it.goes_on); },
        [&](const SetDetails& it) { edit().set_details(it.details); },
    };
    const bool helps = is_help(command, *this);
    if (helps) {
        note_help();
    }
    std::visit(handlers, command);
    if (helps) {
        note_help(); // Undo can bring back a root from before the mark.
    }
    follow_changes();
}

void Session::apply(const ViewCommand& command) {
    using namespace command;
    notice_ = {};
    const Overloaded handlers{
        [&](Inspect it) { inspect(it.point); },
        [&](InspectNext it) { inspect_next(it.direction); },
        [&](ActivateFloor it) { focus_.floor = it.floor; },
        [&](ToggleFade) { focus_.fade_other_floor = !focus_.fade_other_floor; },
        [&](ToggleEstimate) { adviser_.toggle_estimate(); },
        [&](ToggleHint) {
            adviser_.toggle_hint();
            study_.end();
        },
        [&](ToggleReview) {
            adviser_.toggle_review(play_);
            study_.end();
        },
        [&](const Announce& it) { notice_ = {it.text, it.failure}; },
        [&](ShowLine it) { show_line(it.line); },
        [&](StepLine it) { study_.step(it.count); },
        [&](ToggleChallenge) { toggle_challenge(); },
        [&](BackToGame) { study_.end(); },
        [&](RemakeReview) { adviser_.start_review(play_); },
        [&](ToggleAnalysis) { toggle_analysis(); },
        [&](UseMarker it) {
            focus_.marker = it.marker;
            focus_.tool = Tool::play;
        },
        [&](DismissCoach) { coach_.dismiss(); },
    };
    std::visit(handlers, command);
    follow_changes();
}

void Session::apply(const Reply& reply) {
    using namespace command;
    const Overloaded handlers{
        [&](const Decided& it) { take_decision(it.decision); },
        [&](const Judged& it) {
            adviser_.take(it);
            if (!play_.marked()) {
                edit().propose_dead(it.judgement.dead);
            }
        },
        [&](const Advised& it) { adviser_.take(it); },
        [&](const Analysed& it) { adviser_.take(it); },
        [&](const Attempted& it) { study_.take(it); },
        [&](const Coached& it) { coach_.take(it, play_); },
        [&](const ReviewProgress& it) { adviser_.take(it); },
        [&](const Reviewed& it) {
            write_review(edit(), it.review);
            adviser_.finish_review();
        },
    };
    std::visit(handlers, reply);
    follow_changes();
}

void Session::apply_any(const Command& command) {
    std::visit(
        [&](const auto& family) {
            if constexpr (requires { this->apply(family); }) {
                apply(family);
            }
        },
        command);
}

void Session::note_help() {
    if (play_.note_help()) {
        record_revision_ = revision_ = new_ticket();
    }
}

void Session::suspend() {
    edit(); // The clocks are part of the record.
    clocks_started_ = false;
    follow_changes();
}

void Session::spend_time(double seconds) {
    const auto& clock = play_.clock();
    if (!clock || !clock_running()) {
        return;
    }
    const Side side = play_.to_play();
    const bool warned = clock->short_of_time(side);
    play_.spend_time(seconds);
    if (clock->flagged(side)) {
        edit();
        follow_changes();
    } else if (!warned && clock->short_of_time(side)) {
        cues_.push_back(Cue::time_warning);
        notice_ = {tr("{} is running out of time.", text::name(side)), true};
    }
}

bool Session::back_out() {
    notice_ = {};
    if (focus_.unconfirmed) {
        focus_.unconfirmed.reset();
    } else if (study_.preview()) {
        study_.end();
    } else if (coach_.warns()) {
        coach_.dismiss();
    } else if (focus_.marker) {
        focus_.marker.reset();
    } else if (adviser_.shows_hint() && !adviser_.analysing()) {
        adviser_.toggle_hint();
    } else if (adviser_.review_progress()) {
        adviser_.toggle_review(play_);
    } else if (focus_.pinned) {
        focus_.pinned.reset();
    } else if (focus_.tool != Tool::play) {
        focus_.tool = Tool::play;
    } else if (adviser_.analysing()) {
        toggle_analysis();
    } else {
        return false;
    }
    follow_changes();
    return true;
}

std::vector<Job> Session::jobs() const {
    std::vector<Job> jobs;
    for (const auto& job : {opponent_.job(play_), coach_.job(play_), study_.job()}) {
        if (job) {
            jobs.push_back(*job);
        }
    }
    adviser_.add_jobs(play_, jobs);
    return jobs;
}

bool Session::click_plays() const {
    return focus_.tool == Tool::play && !focus_.marker && !study_.preview() && !awaits_computer() &&
           (play_.phase() == Phase::playing || adviser_.analysing());
}

LooseEnds Session::loose_ends() const {
    const auto& judgement = adviser_.judgement();
    return judgement && play_.phase() == Phase::counting ? loose_ends_of(play_.board(), play_.score(), *judgement)
                                                         : LooseEnds{};
}

std::optional<Enclosure> Session::leak_at(Point point) const {
    Board living = play_.board();
    living.set_up({.added = {}, .cleared = play_.phase() == Phase::playing ? Bitboard{} : play_.dead(), .to_play = {}});
    const auto enclosure = enclosure_at(living, point);
    return enclosure && enclosure->ways_out.any() ? enclosure : std::nullopt;
}

void Session::choose(Point point) {
    const bool plays = click_plays() && play_.game().check({play_.to_play(), point});
    if (plays && settings_->confirm_moves && focus_.unconfirmed != point) {
        focus_.unconfirmed = point;
        notice_ = {tr("Click {} again to play it.", name_of(point, play_.geometry()))};
    } else {
        act_on(point);
    }
}

void Session::type(std::string_view text) {
    const std::string_view typed = trimmed(text);
    const auto move = parse_move(play_.to_play(), typed, play_.geometry(), focus_.floor);
    if (!move) {
        notice_ = {text::refusal(move.error(), typed, play_.geometry()), true};
    } else if (const auto point = move->point) {
        act_on(*point);
    } else {
        move_by_hand(*move);
    }
}

void Session::act_on(Point point) {
    if (study_.challenge()) { // A try is a move, whatever tool is in hand.
        move_by_hand({play_.to_play(), point});
        return;
    }
    const auto stone = play_.board().at(point);
    if (study_.preview()) {
        study_.end();
    } else if (const auto marker = focus_.marker) {
        edit().annotate({{play_.node(), with_mark(play_.record(), play_.node(), point, *marker)}});
    } else if (focus_.tool != Tool::play) {
        const Side side = focus_.tool == Tool::add_yin ? Side::yin : Side::yang;
        const bool clears = focus_.tool == Tool::erase || stone == side;
        if (stone || !clears) {
            rework().set_point(point, clears ? std::nullopt : std::optional{side});
        }
    } else if (play_.phase() == Phase::counting && stone) {
        edit().toggle_dead(point);
    } else {
        move_by_hand({play_.to_play(), point});
    }
}

/// Says why `move` is illegal in `game`, if it is.
bool Session::refuse(const Game& game, Move move) {
    const auto verdict = game.check(move);
    if (verdict || !move.point) {
        return false;
    }
    focus_.unconfirmed.reset();
    focus_.refused = move.point;
    notice_ = {text::refusal(verdict.error(), *move.point, play_.geometry()), true};
    return true;
}

void Session::move_by_hand(Move move) {
    if (const auto& challenge = study_.challenge()) {
        if (!refuse(challenge->before.game, {challenge->before.side, move.point})) {
            study_.attempt(move.point);
        }
    } else if (!refuse(play_.game(), move)) {
        make_move(move);
        coach_.see_move(true);
    }
}

/// It is legal.
void Session::make_move(Move move) {
    const auto captured = adviser_.analysing() ? edit().explore(move) : edit().play(move);
    clocks_started_ = !opponent_.paused() && !adviser_.analysing();
    opponent_.prompt(!play_.has_result());
    focus_.tool = Tool::play;
    focus_.pinned.reset();
    if (move.point) {
        cues_.push_back(move.point->floor() == Floor::wood ? Cue::stone_on_wood : Cue::stone_on_glass);
    }
    if (captured && captured->any()) {
        cues_.push_back(Cue::capture);
    }
}

void Session::take_decision(const Decision& decision) {
    const Side side = play_.to_play();
    const auto& [point, resigns, open] = decision;
    // Resigning the very move after a pass would take the count away from a player who has asked for it.
    const bool answers_pass = play_.game().position().passes_in_a_row % 2 == 1;
    if (resigns && opponent_.may_resign() && (point || !answers_pass)) {
        edit().resign(side);
        return;
    }
    if (refuse(play_.game(), {side, point})) {
        return;
    }
    const auto pinned = focus_.pinned;
    make_move({side, point});
    coach_.see_move(false);
    focus_.pinned = pinned;
    if (answers_pass && point) {
        focus_.still_open = open & play_.board().empty_points();
        notice_ = {tr(focus_.still_open.any() ? phrase("{} played on at {}. The marked points are still open.")
                                              : phrase("{} played on at {}, the last open point."),
                      text::name(side), name_of(*point, play_.geometry()))};
    }
}

/// Against the computer, it goes back to the player's own turn.
void Session::undo() {
    const auto computers_turn = [&] {
        return !adviser_.analysing() && play_.phase() == Phase::playing && persons_side(play_) != play_.to_play();
    };
    rework().undo();
    while (computers_turn() && play_.can_undo()) {
        play_.undo();
    }
    opponent_.prompt(computers_turn());
}

void Session::redo() {
    rework().redo();
    if (!adviser_.analysing() && persons_side(play_) != play_.to_play() && play_.can_redo()) {
        play_.redo();
    }
}

void Session::play_on() {
    if (play_.phase() == Phase::over) {
        opponent_.forbid_resigning();
    }
    edit().play_on();
    opponent_.prompt(true);
    notice_ = {tr("The game goes on. {} to play.", text::name(play_.to_play()))};
}

/// Between people the next move ends a pause. Against the computer it holds until it is lifted.
void Session::toggle_pause() {
    const bool pausing = !paused();
    edit(); // The clocks are part of the record.
    clocks_started_ = !pausing;
    opponent_.set_paused(pausing && has_computer(play_));
}

/// An unfinished game goes on from its end.
void Session::toggle_analysis() {
    study_.end();
    focus_.marker.reset();
    adviser_.toggle_analysis();
    if (adviser_.analysing()) {
        rework(); // The clocks stop, and are part of the record.
    } else if (!play_.has_result()) {
        browse().go_to(play_.record().tree.end_of_line());
    }
}

void Session::show_line(LineName name) {
    const auto& shown = study_.preview();
    study_.show(shown && shown->name() == name ? std::nullopt : preview_of(name, play_, adviser_));
    focus_.pinned = focus_.unconfirmed = std::nullopt;
}

void Session::toggle_challenge() {
    if (const auto mistake = mistake_here(); mistake && !study_.challenge()) {
        study_.pose(play_, *mistake);
    } else {
        study_.end();
    }
    focus_.pinned = focus_.unconfirmed = std::nullopt;
}

void Session::inspect(Point point) {
    study_.end();
    const Board& board = play_.board();
    const bool same_group = focus_.pinned && board.group_at(*focus_.pinned).contains(point);
    focus_.unconfirmed.reset();
    focus_.pinned = board.at(point) && !same_group ? std::optional{point} : std::nullopt;
}

void Session::inspect_next(int direction) {
    if (const auto pinned = focus_.pinned) {
        const std::vector<Point> tour = tour_of_groups(play_.board());
        const std::size_t step = direction > 0 ? 1 : tour.size() - 1;
        focus_.pinned = tour[(place_in(tour, play_.board(), *pinned) + step) % tour.size()];
    }
}

Play& Session::edit() {
    record_revision_ = revision_ = new_ticket();
    notice_ = {};
    focus_.still_open = {};
    return play_;
}

Play& Session::browse() {
    revision_ = new_ticket();
    focus_.still_open = {};
    clocks_started_ = false;
    opponent_.prompt(false);
    return play_;
}

Play& Session::rework() {
    browse();
    return edit();
}

/// Forgets all that was worked out for another position, and asks for what is needed now.
void Session::follow_changes() {
    const Place place{play_.node(), play_.board(), play_.to_play(), play_.record().komi()};
    const bool position_changed = std::exchange(followed_place_, place) != place;
    const bool record_changed = std::exchange(followed_revision_, record_revision_) != record_revision_;
    if (position_changed) {
        study_.end();
        focus_.unconfirmed.reset();
        focus_.pinned = focus_.pinned && play_.board().at(*focus_.pinned) ? focus_.pinned : std::nullopt;
    }
    coach_.follow(play_, position_changed, coached());
    opponent_.follow(play_, position_changed, focus_.tool == Tool::play && !adviser_.analysing() && !coach_.holds());
    adviser_.follow(play_, position_changed, record_changed, focus_.pinned.has_value());
    if (shows_help(*this)) {
        note_help();
    }
}

} // namespace tlg
