#pragma once

#include "ui/frontend.hpp"

namespace tlg {

struct BenchOptions {
    int frames = 0;
    /// How many new games to start afterwards, a frame each, while watching the memory.
    int games = 0;
    std::chrono::steady_clock::time_point launched{};
};

/// Orbits the camera as fast as it will go, and returns the times as JSON. docs/developing/performance.md has the
/// method.
std::string bench(Frontend& frontend, const BenchOptions& options);

} // namespace tlg
