#include "search/analyser.hpp"

#include "core/parallel.hpp"
#include "core/stopwatch.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {

Budget Budget::scaled(double factor) const {
    const double scaled = std::min<double>(std::ceil(playouts * factor), Budget{}.playouts);
    return {playouts == Budget{}.playouts ? playouts : static_cast<int>(scaled), seconds * factor, stop_when_decided,
            method};
}

void Analyser::think(Budget budget, const std::stop_token& stop) {
    // The runner-up never gets more than this share of what is left.
    constexpr double catching_up = 0.7;
    constexpr int glance = 8;

    const Stopwatch stopwatch;
    std::atomic<std::int64_t> taken = 0;
    std::atomic<bool> decided = false;
    const auto may_go_on = [&] {
        const std::int64_t done = taken++;
        const double seconds = stopwatch.seconds();
        if (budget.stop_when_decided && done % glance == glance - 1) {
            const double by_time = static_cast<double>(done) * (budget.seconds / seconds - 1);
            if (margin() > catching_up * std::min(static_cast<double>(budget.playouts - done), by_time)) {
                decided = true;
            }
        }
        return done < budget.playouts && seconds < budget.seconds && !decided && !stop.stop_requested();
    };
    const int threads = std::clamp(budget.playouts, 1, threads_);
    for_each_index(static_cast<std::size_t>(threads), threads, [&](std::size_t /*thread*/) {
        while (may_go_on()) {
            visit();
        }
    });
}

Analysis Analyser::run(const Situation& situation, Budget budget, const std::stop_token& stop) {
    const Stopwatch stopwatch;
    start(situation, budget.method);
    budget.seconds -= stopwatch.seconds();
    think(budget, stop);
    return analysis();
}

} // namespace tlg
