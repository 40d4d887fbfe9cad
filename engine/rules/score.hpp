#pragma once

#include "rules/board.hpp"

namespace tlg {

/// An area count, in its parts.
struct Score {
    /// The living stones.
    BySide<Bitboard> stones;
    /// The empty points, and those under dead stones, that reach one side's living stones only.
    BySide<Bitboard> territory;
    double komi = 0;
    /// Yang gets a point for each of Yin's handicap stones.
    int handicap = 0;

    Bitboard held_by(Side side) const { return stones[side] | territory[side]; }
    int area(Side side) const { return held_by(side).count(); }
    double total(Side side) const { return area(side) + (side == Side::yang ? komi + handicap : 0); }
    /// Positive when Yin is ahead.
    double yin_lead() const { return total(Side::yin) - total(Side::yang); }
};

Score count_area(const Board& board, const Bitboard& dead = {}, double komi = 0, int handicap = 0);

} // namespace tlg
