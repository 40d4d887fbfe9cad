#pragma once

#include "search/search.hpp"

#include <vector>

namespace tlg {

/// One move of a position, and its share of what the search thought best.
struct Choice {
    Features features{};
    float share = 0;
};

/// A position, as the moves that there were to choose from. Their shares add up to 1.
using Example = std::vector<Choice>;

/// Plays one game of the engine against itself, and returns its positions.
std::vector<Example> self_play(Geometry geometry, const Weights& weights, int playouts, std::uint64_t seed);

} // namespace tlg
