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
    /// The spaces that it walls in through both floors, with any dead stones in them.
    Bitboard eyes;
    /// Both stones of each stack without whose link it would fall into two parts, each of several stones.
    Bitboard sole_stacks;

    Bitboard all() const { return group | liberties | enemies | eyes; }

    friend bool operator==(const Inspection&, const Inspection&) = default;
};

/// `point` is any stone of the group, and `dead` is what the referee has found so far.
Inspection inspection_of(const Board& board, Point point, const Bitboard& dead = {});

/// A stone of each group, the largest group first.
std::vector<Point> tour_of_groups(const Board& board);

/// The place in `tour` of the group with a stone on `point`.
std::size_t place_in(const std::vector<Point>& tour, const Board& board, Point point);

} // namespace tlg
