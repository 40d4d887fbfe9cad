#pragma once

#include "rules/board.hpp"

#include <vector>

namespace tlg {

/// One group, and all that touches it.
struct Inspection {
    Side side = Side::yin;
    Bitboard group;
    Bitboard liberties;
    Bitboard enemies;

    friend bool operator==(const Inspection&, const Inspection&) = default;
};

/// `point` is any stone of the group.
Inspection inspection_of(const Board& board, Point point);

/// A stone of each group, the largest group first.
std::vector<Point> tour_of_groups(const Board& board);

/// The place in `tour` of the group with a stone on `point`.
std::size_t place_in(const std::vector<Point>& tour, const Board& board, Point point);

} // namespace tlg
