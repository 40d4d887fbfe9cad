#pragma once

#include "rules/board.hpp"

#include <vector>

namespace tlg {

/// The space in which the groups of `owner` at `stones` are shut: all that they reach through empty points, their own
/// side's stones, and opposing stones that have no liberty anywhere else.
Bitboard enclosure_of(const Board& board, Side owner, const Bitboard& stones);

/// The regions in which the fate of those groups may be provable, the smallest first. Each later one takes in the
/// liberties of more of the groups round them. There are none if the groups have too much room.
std::vector<Bitboard> regions_round(const Board& board, Side owner, const Bitboard& stones);

} // namespace tlg
