// How a Session makes moves and takes them back.
#include "core/strings.hpp"
#include "model/contest.hpp"
#include "model/session.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {

bool Session::click_plays() const {
    return focus_.tool == Tool::play && !focus_.marker && !study_.preview() && !awaits_computer() &&
           (play_.phase() == Phase::playing || adviser_.analysing());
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

} // namespace tlg
