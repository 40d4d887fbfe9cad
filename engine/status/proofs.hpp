#pragma once

#include "solver/solver.hpp"
#include "status/status.hpp"

namespace tlg {

/// The fight over whether the group that has `stones` can be captured.
Fight fight_over(const Position& position, const Bitboard& stones, Side to_play);

/// The attacker's best try with the answers to it: to the capture, if it works. Every move is legal. Empty if the
/// solver knows no winner, or if the stones are safe as they stand.
Sequence proved_line(Solver& solver, Fight fight);

/// Replaces the status of each group of `judgement` that the solver can tell. The largest get most of `budget`.
void prove_groups(const Position& position, Judgement& judgement, std::int64_t budget, const std::stop_token& stop);

} // namespace tlg
