#include "model/session.hpp"

#include "model/contest.hpp"
#include "model/counting.hpp"
#include "player/finishing.hpp"
#include "player/review.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {

Session::Session(Play play, const Settings& settings, Assistance assistance)
    : play_{std::move(play)}, settings_{&settings}, own_game_{assistance.own_game}, adviser_{assistance.hints} {
    play_.set_analysing(false);
    follow_changes();
}

void Session::apply(const GameCommand& command) {
    using namespace command;
    focus_.refused.reset();
    focus_.may_mean_take_back = false;
    notice_ = {};
    opponent_.set_finishing(false);
    const Overloaded handlers{
        [&](const Choose& it) { choose(it.point); },
        [&](const Type& it) { type(it.text); },
        [&](Pass) { move_by_hand({play_.to_play(), std::nullopt}); },
        [&](Undo) {
            const bool was_over = play_.played().phase() == Phase::over;
            rework().undo();
            if (was_over && play_.played().phase() == Phase::playing) {
                notice_ = {tr("The game goes on. {} to play.", text::name(play_.to_play()))};
            }
        },
        [&](Redo) { rework().redo(); },
        [&](Step it) { browse().step(it.count); },
        [&](GoTo it) { browse().go_to(it.node); },
        [&](SwitchVariation it) { browse().switch_variation(it.direction); },
        [&](PlayOnFromHere) { play_on(); },
        [&](DeleteVariation) {
            if (!play_.in_variation()) {
                leave_analysis();
            }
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
        [&](AcceptCount it) { accept_count(it.side); },
        [&](CountAnyway) { referee_.count_anyway(); },
        [&](FinishGame) {
            edit().play_on();
            opponent_.set_finishing(true);
        },
        [&](ResetMarks) { edit().mark_dead(referee_.count()->judgement.dead); },
        [&](ReopenCount) { edit().reopen_count(); },
        [&](PlayOn) { play_on(); },
        [&](FillNeutral) { fill_neutral_points(edit(), neutral_points_in(*this)); },
        [&](TogglePause) { toggle_pause(); },
        [&](MoveNow) {
            focus_.tool = Tool::play;
            opponent_.move_now();
        },
        [&](Resign it) {
            focus_.tool = Tool::play;
            leave_analysis();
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
        note_help(); // The command may have taken back a result, which kept the game from being marked.
    }
    follow_changes();
}

void Session::apply(const Reply& reply) {
    using namespace command;
    const Overloaded handlers{
        [&](const Decided& it) { take_decision(it.decision); },
        [&](const Counted& it) {
            referee_.take(it);
            if (play_.phase() == Phase::counting && !play_.marked()) {
                edit().propose_dead(it.count.judgement.dead);
            }
        },
        [&](const Fought& it) { study_.attempt(it.point); },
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

std::vector<Job> Session::jobs() const {
    std::vector<Job> jobs;
    for (const auto& job : {opponent_.job(play_), referee_.job(play_), coach_.job(play_), study_.job()}) {
        if (job) {
            jobs.push_back(*job);
        }
    }
    adviser_.add_jobs(play_, jobs);
    return jobs;
}

/// Between people the next move ends a pause. Against the computer it holds until it is lifted.
void Session::toggle_pause() {
    const bool pausing = !paused();
    edit(); // The clocks are part of the record.
    clocks_started_ = !pausing;
    opponent_.set_paused(pausing && has_computer(play_));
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
    opponent_.follow(play_, position_changed, !game_waits());
    adviser_.follow(play_, position_changed, record_changed);
    referee_.follow(play_, position_changed, focus_.pinned.has_value());
    if (const auto& trial = study_.trial(); trial && !play_.dead().meets(trial->stones())) {
        study_.end();
    }
    if (shows_help(*this)) {
        note_help();
    }
}

} // namespace tlg
