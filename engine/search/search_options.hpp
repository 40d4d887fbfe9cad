#pragma once

#include <cstddef>

namespace tlg {

struct SearchOptions {
    int threads = 1;
    /// For the network's tree and cache together. A tree of playouts may take a quarter as much again.
    /// At the limit a search goes on, and only the root gets new branches.
    std::size_t most_bytes = std::size_t{256} << 20U;
    /// Below the root, only this many of a position's likeliest moves are kept.
    std::size_t widest = 40;
    /// How much winning counts with the network, beside the lead. At 0 the komi makes no difference to its moves.
    float will_to_win = 1.5F;
};

} // namespace tlg
