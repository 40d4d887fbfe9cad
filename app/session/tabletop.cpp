#include "session/tabletop.hpp"

#include "core/notation.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {

Game& Tabletop::edit() {
    record_revision_ = revision_ = new_revision();
    notice_ = {};
    focus_.still_open = {};
    return game_;
}

Game& Tabletop::browse() {
    revision_ = new_revision();
    focus_.still_open = {};
    clocks_started_ = false;
    return game_;
}

Game& Tabletop::rework() {
    browse();
    return edit();
}

bool Tabletop::spend_time(double seconds) {
    const auto& clock = game_.clock();
    if (!clock) {
        return false;
    }
    const Side side = game_.to_play();
    const bool warned = clock->short_of_time(side);
    game_.spend_time(seconds);
    if (clock->flagged(side)) {
        edit();
        return true;
    }
    if (!warned && clock->short_of_time(side)) {
        cues_.push_back(Cue::time_warning);
        notice_ = {tr("{} is running out of time.", text::name(side, game_.record())), true};
    }
    return false;
}

bool Tabletop::refuse(const Position& position, Move move) {
    const auto verdict = position.check(move);
    if (verdict || !move.point) {
        return false;
    }
    focus_.unconfirmed.reset();
    focus_.refused = move.point;
    notice_ = {text::refusal(verdict.error(), *move.point, game_.geometry()), true};
    return true;
}

bool Tabletop::awaits_second_click(Point point) {
    if (focus_.unconfirmed == point || !game_.position().check({game_.to_play(), point})) {
        return false;
    }
    focus_.unconfirmed = point;
    notice_ = {tr("Press {} again to play it.", name_of(point, game_.geometry()))};
    return true;
}

void Tabletop::make_move(Move move, bool explores) {
    const auto captured = explores ? edit().explore(move) : edit().play(move);
    focus_.tool = Tool::play;
    focus_.pinned.reset();
    if (move.point) {
        cues_.push_back(move.point->floor() == Floor::wood ? Cue::stone_on_wood : Cue::stone_on_glass);
    }
    if (captured && captured->any()) {
        cues_.push_back(Cue::capture);
    }
}

/// A stone of the tool's own side is taken away again.
void Tabletop::set_up(Point point) {
    const auto stone = game_.board().at(point);
    if (const auto side = stone == focus_.adds() ? std::nullopt : focus_.adds(); stone || side) {
        rework().set_point(point, side);
    }
}

void Tabletop::undo() {
    const bool was_over = game_.played().phase() == Phase::over;
    rework().undo();
    if (was_over && game_.played().phase() == Phase::playing) {
        notice_ = {tr("The game goes on. {} to play.", text::name(game_.to_play(), game_.record()))};
    }
}

void Tabletop::note_help() {
    if (game_.note_help()) {
        record_revision_ = revision_ = new_revision();
    }
}

} // namespace tlg
