#pragma once

#include "rules/board.hpp"
#include "search/analysis.hpp"

namespace tlg {

/// What would become of a position if it were played out.
struct Judgement {
    Bitboard dead;
    /// The groups, marked dead or not, whose fate is still in doubt or hangs on who moves first.
    Bitboard unsettled;
    /// The stones that live by a stand-off, and the liberties between them that neither side can take.
    Bitboard seki;
    Bitboard shared;
    /// The empty points where there is still something to play for: a border, a neutral point, a group in doubt.
    Bitboard open;

    /// The empty points on which the dead stones of `side` would be captured.
    Bitboard around_dead(const Board& board, Side side) const;

    friend bool operator==(const Judgement&, const Judgement&) = default;
};

/// Reads it off `ownership`, and off the `shared` points if any are known.
Judgement life_and_death(const Board& board, const Ownership& ownership, const Bitboard& shared = {});

} // namespace tlg
