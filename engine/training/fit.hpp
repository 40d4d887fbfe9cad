#pragma once

#include "training/self_play.hpp"

#include <span>
#include <string>

namespace tlg {

/// The weights under which the priors come closest to the search's shares, by gradient descent on the cross-entropy.
std::vector<Weights::Entry> fit_weights(std::span<const Example> examples);

/// The mean cross-entropy between the shares and the priors. Lower is better.
double surprise(std::span<const Example> examples, const Weights& weights);

/// The text of a file for engine/search/weights/.
std::string format_weights(std::span<const Weights::Entry> entries);

} // namespace tlg
