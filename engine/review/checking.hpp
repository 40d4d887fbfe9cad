#pragma once

#include "review/forecast.hpp"

/// A forecast is one line of one search, and can be far out. Before a player is told of a large loss or of a group's
/// fate, it is checked in ways that share fewer of its faults.
namespace tlg {

/// The merit of `playing` over `passing`. If that is a group's fate, both are played on from first.
Reason checked_merit(Analyser& analyser, const Situation& before, Forecast playing, Forecast passing,
                     const std::stop_token& stop);

/// The same for the fault of `played`.
Reason checked_fault(Analyser& analyser, const Situation& before, Forecast played, Forecast better, double cost,
                     const std::stop_token& stop);

/// What is left of the `better` move's `seeming` gain over the `played` one, once both have been searched afresh and
/// played on from. It is no more than twice that, than the search finds, or than one of two sets of games shows. It is
/// more than a large_loss only as far as both show that beyond their errors. If it is a slip or more, the forecasts
/// have the fates that were found.
double checked_gain(Analyser& analyser, const Situation& before, Forecast& played, Forecast& better, double seeming,
                    const std::stop_token& stop);

} // namespace tlg
