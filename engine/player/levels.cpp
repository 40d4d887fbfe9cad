#include "player/levels.hpp"

#include <algorithm>
#include <array>

namespace tlg {

Budget budget_of(int level, Geometry geometry) {
    // 2.8 seconds on 9 lines and 7.5 on 19. However slow the machine, the other levels take at most half of that.
    const double seconds = std::max(2.8 + 0.47 * (geometry.size - 9), 1.0);
    if (level >= strongest_level) {
        return {.seconds = seconds, .thrifty = true};
    }
    constexpr auto steps =
        std::to_array<std::pair<int, float>>({{0, 0.F}, {350, 0.38F}, {1000, 0.19F}, {3800, 0.09F}, {15'000, 0.035F}});
    const auto [playouts, lapses] = steps[static_cast<std::size_t>(std::max(level, gentlest_level) - 1)];
    return {.playouts = playouts, .seconds = seconds / 2, .thrifty = true, .lapses = lapses};
}

int threads_of(int level) {
    return level >= strongest_level ? spare_cores() : 1;
}

} // namespace tlg
