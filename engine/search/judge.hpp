#pragma once

#include "rules/board.hpp"
#include "search/ownership.hpp"

#include <stop_token>

namespace tlg {

/// What would become of a position if it were played out.
struct Judgement {
    Bitboard dead;
    /// The stones that live by a stand-off, and the liberties between them that neither side can take.
    Bitboard seki;
    Bitboard shared;
    /// The empty points where there is still something to play for: a border, a neutral point, a group in doubt.
    Bitboard open;

    /// The empty points on which the dead stones of `side` would be captured.
    Bitboard around_dead(const Board& board, Side side) const;

    friend bool operator==(const Judgement&, const Judgement&) = default;
};

Judgement judge(const Board& board, const Ownership& ownership);

/// Plays a finished game out many times, with each side first. The same board always gets the same answer.
Judgement judge_finished(const Board& board, const std::stop_token& stop = {});

} // namespace tlg
