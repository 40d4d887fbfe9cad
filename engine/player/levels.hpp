#pragma once

#include "core/geometry.hpp"
#include "search/analyser.hpp"

namespace tlg {

/// How hard a player tries on a move.
struct Effort {
    Budget budget{};
    /// At 0 it plays the best move that it finds. Otherwise it draws one by how it looks: at 1 as the network would
    /// expect, and more widely above that.
    float looseness = 0;
    /// Whether it gives up playing by eye when its moves are being copied.
    bool reads_against_a_mirror = true;
};

/// The first two levels play by eye, the second less loosely, and the rest read further and further.
Effort effort_of(int level, Geometry geometry);

/// Only the strongest level takes more than one.
int threads_of(int level);

} // namespace tlg
