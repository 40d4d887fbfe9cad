#pragma once

#include "rules/board.hpp"

namespace tlg {

/// The stones of `side` that cannot be captured even if it passes for ever: Benson's test, over five neighbours.
Bitboard unconditionally_alive(const Board& board, Side side);

} // namespace tlg
