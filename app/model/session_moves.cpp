// How a Session makes moves.
#include "core/strings.hpp"
#include "model/contest.hpp"
#include "model/counting.hpp"
#include "model/session.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

/// Another program's unfinished record, such as a problem, is there to be explored.
bool is_being_played(const Play& play) {
    return !play.played().has_result() && (written_by(play.record().root(), application_name) || has_computer(play));
}

} // namespace

bool Session::click_plays() const {
    return focus_.tool == Tool::play && !focus_.marker && !study_.preview() && !awaits_computer() &&
           (play_.phase() == Phase::playing || exploring());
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
    if (study_.turn()) { // A try is a move, whatever tool is in hand.
        move_by_hand({play_.to_play(), point});
        return;
    }
    const auto stone = play_.board().at(point);
    if (study_.preview()) {
        study_.end();
    } else if (const auto marker = focus_.marker) {
        edit().annotate(with_mark(play_.record(), play_.node(), point, *marker));
    } else if (focus_.tool != Tool::play) {
        const Side side = focus_.tool == Tool::add_yin ? Side::yin : Side::yang;
        const bool clears = focus_.tool == Tool::erase || stone == side;
        if (stone || !clears) {
            rework().set_point(point, clears ? std::nullopt : std::optional{side});
        }
    } else if (play_.phase() == Phase::counting && stone) {
        change_mark(point);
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
    if (const auto turn = study_.turn()) {
        if (!refuse(*turn->game, {turn->side, move.point})) {
            study_.attempt(move.point);
        }
    } else if (!refuse(play_.game(), move)) {
        make_move(move);
        coach_.see_move(true);
    }
}

/// `move` must be legal.
void Session::make_move(Move move) {
    const bool explores = exploring();
    const bool looked_back = explores && !adviser_.analysing() && !play_.in_variation();
    const auto captured = explores ? edit().explore(move) : edit().play(move);
    clocks_started_ = !explores && !opponent_.paused();
    focus_.may_mean_take_back = looked_back && play_.in_variation() && is_being_played(play_);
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
    if (opponent_.finishing()) {
        play_.join_last_actions();
    } else if (answers_pass && point) {
        focus_.still_open = open & play_.board().empty_points();
        notice_ = {tr(focus_.still_open.any() ? phrase("{} played on at {}. The marked points are still open.")
                                              : phrase("{} played on at {}, the last open point."),
                      text::name(side), name_of(*point, play_.geometry()))};
    }
}

/// From the end of the game, out of its count or its result, or else from wherever the cursor is.
void Session::play_on() {
    const bool lost_on_time = play_.clock() && play_.played().result().value_or(Result{}).by == Result::By::time;
    if (play_.played().phase() == Phase::over) {
        opponent_.forbid_resigning();
    }
    leave_analysis();
    focus_.tool = Tool::play;
    play_.at_end() ? edit().play_on() : edit().play_on_from_here();
    clocks_started_ = !opponent_.paused();
    if (play_.phase() == Phase::playing) {
        notice_ = {tr(lost_on_time ? phrase("The game goes on, with time put back on the clock. {} to play.")
                                   : phrase("The game goes on. {} to play."),
                      text::name(play_.to_play()))};
    }
}

void Session::change_mark(Point stone) {
    if (!referee_.questions(play_, stone)) {
        edit().toggle_dead(stone);
    } else if (play_.dead().contains(stone)) {
        notice_ = {tr("That group cannot escape capture: try Show me. Click it again to count it as alive anyway."),
                   true};
    } else {
        notice_ = {tr("That group can never be captured. Click it again to count it as dead anyway."), true};
    }
}

void Session::accept_count(std::optional<Side> side) {
    const Side accepting = side.value_or(referee_.has_accepted(Side::yin) ? Side::yang : Side::yin);
    study_.end();
    if (needs_both_sides(*this) && !referee_.has_accepted(tlg::opponent(accepting))) {
        referee_.accept(accepting);
    } else {
        edit().accept_count();
    }
}

} // namespace tlg
