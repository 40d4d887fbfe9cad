#pragma once

#include "rules/board.hpp"

/// Capturing by nothing but ataris. On two floors it is the same, but nearly every group can climb out.
namespace tlg {

/// How the group at `stone` is captured if its opponent moves first, against the longest defence. Empty if it escapes.
Sequence ladder_against(const Board& board, Point stone);

/// The moves by which `side` would run out of atari into a ladder of four more ataris, or longer.
Bitboard hopeless_runs(const Board& board, Side side);

} // namespace tlg
