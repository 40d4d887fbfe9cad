#pragma once

#include "review/forecast.hpp"

/// Reasons. Captures, cuts and bridges are seen on the boards of a line. Life and ground are as the forecasts have
/// them.
namespace tlg {

/// Why the move that was `played` in `position` is worse than the `better` one, by `cost`. Where nothing in particular
/// is wrong with it, that is the other's merit.
Reason fault_of(const Position& position, const Forecast& played, const Forecast& better, double cost);

/// What `playing` a move in `position` achieves, which `passing` does not.
Reason merit_of(const Position& position, const Forecast& playing, const Forecast& passing);

/// Whether it says that stones live or die, or that ground is lost, which a line of a few moves does not show.
bool speaks_of_a_fate(const Reason& reason);

} // namespace tlg
