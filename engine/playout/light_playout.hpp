#pragma once

#include "playout/playout_board.hpp"

namespace tlg {

/// A quick move with just enough sense that a game of them says something: it answers ataris, plays the heart of a new
/// eye space, mostly stays near the last move, and gives up only groups of a shape that kills.
/// A `cautious` one never puts its own stones in atari at all.
Cell light_move(PlayoutBoard& board, Random& random, bool cautious = false);

} // namespace tlg
