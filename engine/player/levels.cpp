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
    constexpr std::array playouts_on_9{0, 12, 130, 620, 6000};
    const int playouts = playouts_on_9[static_cast<std::size_t>(std::max(level, gentlest_level) - 1)];
    return {.playouts = playouts * std::max(geometry.size, 9) / 9, .seconds = seconds, .thrifty = true};
}

int threads_of(int level) {
    return level >= strongest_level ? spare_cores() : 1;
}

} // namespace tlg
