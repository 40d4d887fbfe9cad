// How a Session lets the players look into the game: inspection, lines, challenges and analysis.
#include "model/counting.hpp"
#include "model/inspection.hpp"
#include "model/session.hpp"
#include "player/situation_of.hpp"
#include "text/language.hpp"

namespace tlg {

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
        [&](ToggleReview) { review(false); },
        [&](const Announce& it) { notice_ = {it.text, it.failure}; },
        [&](ShowLine it) { show_line(it.line); },
        [&](StepLine it) { study_.step(it.count); },
        [&](ToggleChallenge) { toggle_challenge(); },
        [&](ShowCapture it) { start_trial(it.next, false); },
        [&](TryToSave) { start_trial(false, true); },
        [&](BackToGame) { back_to_game(); },
        [&](RemakeReview) { review(true); },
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

bool Session::back_out() {
    notice_ = {};
    if (focus_.may_mean_take_back) {
        focus_.may_mean_take_back = false;
    } else if (opponent_.finishing()) {
        opponent_.set_finishing(false);
    } else if (focus_.unconfirmed) {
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
    } else if (own_game_ && play_.in_variation()) {
        back_to_game();
    } else {
        return false;
    }
    follow_changes();
    return true;
}

std::optional<Enclosure> Session::leak_at(Point point) const {
    Board living = play_.board();
    living.set_up({.added = {}, .cleared = play_.phase() == Phase::playing ? Bitboard{} : play_.dead(), .to_play = {}});
    const auto enclosure = enclosure_at(living, point);
    return enclosure && enclosure->ways_out.any() ? enclosure : std::nullopt;
}

/// An unfinished game goes on from its end.
void Session::toggle_analysis() {
    study_.end();
    if (!adviser_.analysing()) {
        adviser_.toggle_analysis();
        rework().set_analysing(true); // The clocks stop, and are part of the record.
        return;
    }
    leave_analysis();
    if (!play_.played().has_result()) {
        back_to_game();
    }
}

void Session::leave_analysis() {
    if (adviser_.analysing()) {
        adviser_.toggle_analysis();
        play_.set_analysing(false);
        focus_.marker.reset();
    }
}

void Session::back_to_game() {
    if (study_.preview()) {
        study_.end();
    } else {
        browse().go_to_end();
    }
}

/// A game that is too long is refused here and not by `can`, so that the key and the menu say why.
void Session::review(bool again) {
    constexpr std::size_t most_moves = 5000;
    const bool closes = !again && (adviser_.shows_review() || adviser_.review_progress());
    if (!closes && play_.record().tree.path_to(play_.played().end()).size() - 1 > most_moves) {
        notice_ = {tr("A review takes at most 5,000 moves."), true};
        return;
    }
    study_.end();
    again ? adviser_.start_review(play_) : adviser_.toggle_review(play_);
    if (!closes) {
        browse();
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

void Session::start_trial(bool next, bool by_hand) {
    study_.start({situation_of(play_, play_.to_play()), group_to_show(*this, next), by_hand});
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

} // namespace tlg
