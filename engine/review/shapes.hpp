#pragma once

#include "rules/position.hpp"
#include "sgf/reason.hpp"

/// Reasons that need no judgement: each is a fact about the board, or is proved by the solver.
namespace tlg {

/// The most telling thing that a legal stone does at once to groups, connections, eyes and leaks.
std::optional<Reason> shape_made_by(const Board& board, Side side, Point stone);

/// The capturing race that a legal stone wins, and that `side` would lose by passing.
std::optional<Reason> race_won_by(const Position& position, Side side, Point stone);

/// The groups of `owner` that touch `points`, if there are two or more.
Bitboard groups_meeting_at(const Bitboard& points, const Board& board, Side owner);

} // namespace tlg
