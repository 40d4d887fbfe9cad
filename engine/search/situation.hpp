#pragma once

#include "play/play.hpp"
#include "search/playout_board.hpp"

namespace tlg {

/// All that the search needs to know of a game. It is a copy, so that it can be thought about on another thread.
struct Situation {
    Game game;
    Side side = Side::yin;
    /// What Yang adds to its area: the komi and the points for a handicap.
    double komi = 0;

    const Board& board() const { return game.board(); }

    PlayoutBoard playout_board() const;

    /// The same game a legal move later.
    Situation after(std::optional<Point> point) const;
};

Situation situation_of(const Play& play, Side side);

} // namespace tlg
