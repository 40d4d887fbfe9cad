#pragma once

#include "search/network_search.hpp"

namespace tlg {

/// What a few visits make of a position's choices.
struct Improvement {
    std::size_t best = 0;
    /// For each choice. In expectation they are better than the network's, however few the visits.
    std::vector<float> probabilities;
};

/// Gumbel search (Danihelka and others, 2022), on a `search` that has just been started with `side` to play: it draws
/// some moves without replacement, and halves their number until one is left. `noise`, from 0 to 1, is how much the
/// luck of the draw counts in choosing among them.
Improvement improve_by_gumbel(NetworkSearch& search, Side side, int visits, float noise, Random& random);

} // namespace tlg
