#include "session/session.hpp"

#include "core/notation.hpp"
#include "core/strings.hpp"
#include "opponent/finishing.hpp"
#include "opponent/situation_of.hpp"
#include "review/grading.hpp"
#include "review/review.hpp"
#include "session/click.hpp"
#include "session/contest.hpp"
#include "session/counting.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

/// Another program's unfinished record, such as a problem, is there to be explored.
bool is_being_played(const Game& game) {
    return !game.played().has_result() && (written_by(game.record().root(), application_name) || has_computer(game));
}

} // namespace

Session::Session(Game game, const Settings& settings, Use use)
    : table_{std::move(game)}, settings_{&settings}, own_game_{use == Use::own_game} {
    follow_changes();
}

void Session::apply(const Command& command) {
    std::visit(
        [&](const auto& family) {
            if constexpr (requires { this->carry_out(family); }) {
                this->carry_out(family);
            }
        },
        command);
    follow_changes();
}

void Session::carry_out(const GameCommand& command) {
    using namespace command;
    Focus& focus = table_.focus();
    focus.refused.reset();
    focus.may_mean_take_back = false;
    table_.say({});
    opponent_.set_finishing(false);
    const Overloaded handlers{
        [&](const Choose& it) {
            if (!settings_->confirm_moves || !click_plays(*this, it.point) || !table_.awaits_second_click(it.point)) {
                click(it.point);
            }
        },
        [&](const Type& it) { type(it.text); },
        [&](Pass) { move_by_hand(std::nullopt); },
        [&](Undo) { table_.undo(); },
        [&](Redo) { table_.rework().redo(); },
        [&](Step it) { table_.browse().step(it.count); },
        [&](GoTo it) { table_.browse().go_to(it.node); },
        [&](SwitchVariation it) { table_.browse().switch_variation(it.direction); },
        [&](PlayOnFromHere) { play_on(); },
        [&](DeleteVariation) {
            if (!game().in_variation()) {
                leave_analysis();
            }
            table_.rework().delete_from(game().node());
            table_.say({tr("Deleted. Undo brings it back.")});
        },
        [&](UseTool it) {
            focus.tool = it.tool;
            focus.marker.reset();
            focus.unconfirmed.reset();
            study_.end();
        },
        [&](SetToPlay it) { table_.rework().set_to_play(it.side); },
        [&](AcceptCount it) {
            study_.end();
            if (!needs_both_sides(*this) || referee_.accept(it.side)) {
                table_.edit().accept_count();
            }
        },
        [&](CountAnyway) { referee_.count_anyway(); },
        [&](FinishGame) {
            table_.edit().play_on();
            opponent_.set_finishing(true);
        },
        [&](ResetMarks) { table_.edit().mark_dead(referee_.count()->judgement.dead); },
        [&](ReopenCount) { table_.edit().reopen_count(); },
        [&](PlayOn) { play_on(); },
        [&](FillNeutral) { fill_neutral_points(table_.edit(), neutral_points_in(*this)); },
        [&](TogglePause) { // Between people the next move ends a pause. Against the computer it holds.
            const bool pausing = !paused();
            table_.edit(); // The clocks are part of the record.
            table_.set_clocks_started(!pausing);
            opponent_.set_paused(pausing && has_computer(game()));
        },
        [&](MoveNow) {
            focus.tool = Tool::play;
            opponent_.move_now();
        },
        [&](Resign it) {
            focus.tool = Tool::play;
            leave_analysis();
            table_.edit().resign(it.side);
        },
        [&](const SetComment& it) { table_.edit().set_comment(it.node, it.text, it.goes_on); },
        [&](const SetDetails& it) { table_.edit().set_details(it.details); },
    };
    const bool helps = is_help(command, *this);
    if (helps) {
        table_.note_help();
    }
    std::visit(handlers, command);
    if (helps) {
        table_.note_help(); // The command may have taken back a result, which kept the game from being marked.
    }
}

void Session::carry_out(const ViewCommand& command) {
    using namespace command;
    Focus& focus = table_.focus();
    table_.say({});
    const auto here = [&] { return situation_of(game(), game().to_play()); };
    const Overloaded handlers{
        [&](Inspect it) {
            study_.end();
            focus.inspect(game().board(), it.point);
        },
        [&](InspectNext it) { focus.inspect_next(game().board(), it.direction); },
        [&](ActivateFloor it) { focus.floor = it.floor; },
        [&](ToggleFade) { focus.fade_other_floor = !focus.fade_other_floor; },
        [&](ToggleEstimate) { adviser_.toggle_estimate(); },
        [&](ToggleHint) {
            adviser_.toggle_hint();
            study_.end();
        },
        [&](ToggleReview) { review(false); },
        [&](RemakeReview) { review(true); },
        [&](const Announce& it) { table_.say({it.text, it.failure}); },
        [&](ShowLine it) { study_.toggle_line(it.line, game(), adviser_); },
        [&](StepLine it) { study_.step(it.count); },
        [&](ToggleChallenge) { study_.toggle_challenge(game(), mistake_here()); },
        [&](ShowCapture it) { study_.start({here(), group_to_show(*this, it.next)}); },
        [&](AskIfItLives) { study_.start({here(), *inspected_status()}); },
        [&](JoinFight it) { study_.join_trial(it.side); },
        [&](BackToGame) { back_to_game(); },
        [&](ToggleAnalysis) { toggle_analysis(); },
        [&](UseMarker it) {
            focus.marker = it.marker;
            focus.tool = Tool::play;
        },
        [&](DismissCoach) { coach_.dismiss(); },
    };
    std::visit(handlers, command);
    if (study_.preview()) {
        focus.let_go();
    }
}

void Session::carry_out(const Reply& reply) {
    using namespace command;
    const Overloaded handlers{
        [&](const Decided& it) { take_decision(it.decision); },
        [&](const Counted& it) {
            referee_.take(it);
            if (game().phase() == Phase::counting && !game().marked()) {
                table_.edit().propose_dead(it.count.judgement.dead);
            }
        },
        [&](const Fought& it) { study_.attempt(it.point); },
        [&](const Attempted& it) { study_.take(it); },
        [&](const Coached& it) { coach_.take(it, game()); },
        [&](const Reviewed& it) {
            // A draft's card that is being read stays, if it is still one of the deciding moments.
            const bool stays = mistake_here() && std::ranges::count(deciding_moments(it.review), game().line().depth(),
                                                                    &Mistake::depth) > 0;
            write_review(table_.edit(), it.review);
            adviser_.take(it, game());
            if (!stays) {
                open_the_story();
            }
        },
        [&](const ReviewProgress& it) {
            adviser_.take(it);
            if (!it.draft.mistakes.empty()) {
                open_the_story();
            }
        },
        [](const Judged& /*an_exercises_own*/) {},
        [&](const auto& advice) { adviser_.take(advice); },
    };
    std::visit(handlers, reply);
}

void Session::answer_with(std::optional<Point> point) {
    make_move({game().to_play(), point});
    follow_changes();
}

void Session::suspend() {
    table_.rework(); // The clocks are part of the record.
    follow_changes();
}

void Session::spend_time(double seconds) {
    if (clock_running() && table_.spend_time(seconds)) {
        follow_changes();
    }
}

bool Session::back_out() {
    Focus& focus = table_.focus();
    table_.say({});
    if (focus.may_mean_take_back) {
        focus.may_mean_take_back = false;
    } else if (opponent_.finishing()) {
        opponent_.set_finishing(false);
    } else if (focus.unconfirmed) {
        focus.unconfirmed.reset();
    } else if (study_.preview()) {
        study_.end();
    } else if (coach_.warns()) {
        coach_.dismiss();
    } else if (focus.marker) {
        focus.marker.reset();
    } else if (adviser_.shows_hint() && !adviser_.analysing()) {
        adviser_.toggle_hint();
    } else if (adviser_.review_progress()) {
        review(false);
    } else if (focus.pinned) {
        focus.pinned.reset();
    } else if (focus.tool != Tool::play) {
        focus.tool = Tool::play;
    } else if (adviser_.analysing()) {
        toggle_analysis();
    } else if (own_game_ && game().in_variation()) {
        back_to_game();
    } else {
        return false;
    }
    follow_changes();
    return true;
}

std::vector<Job> Session::jobs() const {
    std::vector<Job> jobs;
    for (const auto& job : {opponent_.job(), referee_.job(), coach_.job(), study_.job()}) {
        if (job) {
            jobs.push_back(*job);
        }
    }
    adviser_.add_jobs(jobs);
    return jobs;
}

void Session::click(Point point) {
    switch (meaning_of_click(*this, point)) {
    case Click::nothing: break;
    case Click::close_line: study_.end(); break;
    case Click::draw_marker:
        table_.edit().annotate(with_mark(game().record(), game().node(), point, focus().marker.value_or(Marker{})));
        break;
    case Click::set_up: table_.set_up(point); break;
    case Click::inspect: table_.focus().inspect(game().board(), point); break;
    case Click::mark_group:
        if (const auto doubt = referee_.question(game(), point)) {
            table_.say({*doubt, true});
        } else {
            table_.edit().toggle_dead(point);
        }
        break;
    case Click::try_move:
    case Click::explore:
    case Click::move: move_by_hand(point); break;
    }
}

void Session::type(std::string_view text) {
    const std::string_view typed = trimmed(text);
    const auto move = parse_move(game().to_play(), typed, game().geometry(), focus().floor);
    if (!move) {
        table_.say({text::refusal(move.error(), typed, game().geometry()), true});
    } else if (const auto point = move->point) {
        click(*point);
    } else {
        move_by_hand(std::nullopt);
    }
}

void Session::move_by_hand(std::optional<Point> point) {
    if (const auto turn = study_.turn()) {
        if (!table_.refuse(*turn->position, {turn->side, point})) {
            study_.attempt(point);
        }
    } else if (const Move move{game().to_play(), point}; !table_.refuse(game().position(), move)) {
        make_move(move);
        coach_.see_move(true);
    }
}

/// `move` must be legal.
void Session::make_move(Move move) {
    const bool explores = exploring();
    const bool looked_back = explores && !adviser_.analysing() && !game().in_variation();
    table_.make_move(move, explores);
    table_.set_clocks_started(!explores && !opponent_.paused());
    table_.focus().may_mean_take_back = looked_back && game().in_variation() && is_being_played(game());
}

void Session::take_decision(const Decision& decision) {
    const Side side = game().to_play();
    const auto& [point, resigns, open] = decision;
    // Resigning the very move after a pass would take the count away from a player who has asked for it.
    const bool answers_pass = game().position().now().passes_in_a_row % 2 == 1;
    if (resigns && opponent_.may_resign() && (point || !answers_pass)) {
        table_.edit().resign(side);
        return;
    }
    if (table_.refuse(game().position(), {side, point})) {
        return;
    }
    const auto pinned = focus().pinned;
    make_move({side, point});
    coach_.see_move(false);
    table_.focus().pinned = pinned;
    if (opponent_.finishing()) {
        table_.edit().join_last_actions();
    } else if (answers_pass && point) {
        table_.focus().still_open = open & game().board().empty_points();
        table_.say({tr(focus().still_open.any() ? phrase("{} played on at {}. The marked points are still open.")
                                                : phrase("{} played on at {}, the last open point."),
                       text::name(side, game().record()), name_of(*point, game().geometry()))});
    }
}

/// From the end of the game, out of its count or its result, or else from wherever the cursor is.
void Session::play_on() {
    const bool lost_on_time = game().clock() && game().played().result().value_or(Result{}).by == Result::By::time;
    if (game().played().phase() == Phase::over) {
        opponent_.forbid_resigning();
    }
    leave_analysis();
    table_.focus().tool = Tool::play;
    game().at_end() ? table_.edit().play_on() : table_.edit().play_on_from_here();
    table_.set_clocks_started(!opponent_.paused());
    if (game().phase() == Phase::playing) {
        table_.say({tr(lost_on_time ? phrase("The game goes on, with time put back on the clock. {} to play.")
                                    : phrase("The game goes on. {} to play."),
                       text::name(game().to_play(), game().record()))});
    }
}

/// An unfinished game goes on from its end.
void Session::toggle_analysis() {
    study_.end();
    if (!adviser_.analysing()) {
        adviser_.toggle_analysis();
        table_.rework().set_analysing(true); // The clocks stop, and are part of the record.
        return;
    }
    leave_analysis();
    if (!game().played().has_result()) {
        back_to_game();
    }
}

void Session::leave_analysis() {
    if (adviser_.analysing()) {
        adviser_.toggle_analysis();
        table_.browse().set_analysing(false);
        table_.focus().marker.reset();
    }
}

void Session::back_to_game() {
    if (study_.preview()) {
        study_.end();
    } else {
        table_.browse().go_to_end();
    }
}

/// A game that is too long is refused here and not by `can`, so that the key and the menu say why.
void Session::review(bool again) {
    constexpr std::size_t most_moves = 5000;
    const bool closes = !again && adviser_.in_review();
    if (!closes && game().record().tree.path_to(game().played().end()).size() - 1 > most_moves) {
        table_.say({tr("A review takes at most 5,000 moves."), true});
        return;
    }
    study_.end();
    again ? adviser_.start_review(game()) : adviser_.toggle_review(game());
    if (!closes) {
        table_.browse();
        awaits_the_story_at_ = game().node();
        open_the_story();
    } else if (!adviser_.analysing() && !game().in_variation() && !game().at_end()) {
        back_to_game();
    }
}

/// Goes to the first of a review's deciding moments, unless the players have turned to something else.
void Session::open_the_story() {
    const std::vector<Mistake> moments = deciding_moments(adviser_.review());
    const bool busy = adviser_.analysing() || focus().pinned || study_.preview();
    if (!moments.empty() && game().node() == awaits_the_story_at_ && !busy) {
        awaits_the_story_at_ = game().record().tree.path_to(game().played().end()).at(moments.front().depth);
        table_.browse().go_to(awaits_the_story_at_);
    }
}

const GroupStatus* Session::inspected_status() const {
    const Count* count = referee_.count();
    const auto pinned = focus().pinned;
    return count != nullptr && pinned ? count->judgement.group_at(*pinned) : nullptr;
}

/// Forgets all that was worked out for another position, and asks for what is needed now.
void Session::follow_changes() {
    const Place place{game().node(), game().board(), game().to_play(), game().record().komi()};
    const bool position_changed = std::exchange(followed_place_, place) != place;
    const bool record_changed = std::exchange(followed_revision_, record_revision()) != record_revision();
    if (Focus& focus = table_.focus(); position_changed) {
        study_.end();
        focus.unconfirmed.reset();
        focus.pinned = focus.pinned && game().board().at(*focus.pinned) ? focus.pinned : std::nullopt;
    }
    coach_.follow(game(), position_changed, is_watched(), settings_->coach);
    opponent_.follow(game(), position_changed, !game_waits());
    adviser_.follow(game(), position_changed, record_changed);
    referee_.follow(game(), position_changed, focus().pinned.has_value());
    if (const auto& trial = study_.trial(); trial && !trial->verdict() && !game().dead().meets(trial->stones())) {
        study_.end();
    }
    if (shows_help(*this)) {
        table_.note_help();
    }
}

} // namespace tlg
