#pragma once

#include "core/geometry.hpp"
#include "search/analyser.hpp"

/// Strength is one dial, a rating on our own scale, and the levels are points on it. See docs/developing/engine.md.
namespace tlg {

/// How hard a player tries, which is the same on every move.
struct Effort {
    Budget budget{};
    /// At 0 it plays the best move that it finds. Otherwise moves occur to it by how they look: at 1 as the network
    /// would expect, and more widely above that.
    float looseness = 0;
    /// Whether it gives up playing by eye when its moves are being copied.
    bool reads_against_a_mirror = true;
    /// It is content with a move that seems to lose no more points than this.
    float slack = 0;
};

inline constexpr int lowest_rating = 0;

/// That of the strongest level is the highest there is.
int rating_of(int level);

Effort effort_at(double rating, Geometry geometry);
Effort effort_of(int level, Geometry geometry);

/// Only full strength takes more than one.
int threads_at(double rating);
int threads_of(int level);

} // namespace tlg
