#include "player/levels.hpp"

#include <algorithm>
#include <array>

namespace tlg {

Budget budget_of(int level, Geometry geometry) {
    // 2.8 seconds on 9 lines and 7.5 on 19, which no level goes beyond on a slow machine.
    const double seconds = std::max(2.8 + 0.47 * (geometry.size - 9), 1.0);
    if (level >= strongest_level) {
        return {.seconds = seconds, .thrifty = true};
    }
    constexpr auto steps = std::to_array<std::pair<int, float>>(
        {{0, 0.F}, {4000, 0.74F}, {11'000, 0.5F}, {26'000, 0.29F}, {45'000, 0.11F}});
    const auto [playouts, lapses] = steps[static_cast<std::size_t>(std::max(level, gentlest_level) - 1)];
    return {.playouts = playouts, .seconds = seconds, .thrifty = true, .lapses = lapses};
}

int threads_of(int level) {
    return level >= strongest_level ? spare_cores() : 1;
}

} // namespace tlg
