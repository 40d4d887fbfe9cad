#pragma once

#include "review/forecast.hpp"

/// Reasons. Captures, cuts and bridges are seen on the boards of a line. Life and ground are the network's view of
/// them.
namespace tlg {

/// Why the move that was `played` on `board` is worse than the `better` one.
Reason fault_of(const Board& board, const Forecast& played, const Forecast& better);

/// What `playing` a move on `board` achieves, which `passing` does not.
Reason merit_of(const Board& board, const Forecast& playing, const Forecast& passing);

} // namespace tlg
