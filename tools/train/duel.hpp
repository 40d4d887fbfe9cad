#pragma once

#include "net/network.hpp"

namespace tlg {

struct DuelResult {
    /// A draw is half a win.
    double wins = 0;
    double mean_lead = 0;
};

/// Plays `challenger` against `holder` with a few visits a move and no komi. Each opening is played with both
/// colours, and the openings are the same every time.
DuelResult duel(const Network& challenger, const Network& holder, Geometry geometry, int games, int threads);

} // namespace tlg
