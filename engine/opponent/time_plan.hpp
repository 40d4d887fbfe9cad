#pragma once

#include "game/clock.hpp"
#include "rules/board.hpp"

namespace tlg {

/// How long a move may take, with `seconds` of main time left and `each_move` more that cannot be saved up.
double seconds_for_move(const Board& board, double seconds, double each_move);
double seconds_for_move(const Board& board, const Clock& clock, Side side);

} // namespace tlg
