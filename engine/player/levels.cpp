#include "player/levels.hpp"

#include "core/parallel.hpp"
#include "record/record.hpp"

#include <algorithm>
#include <array>

namespace tlg {

Effort effort_of(int level, Geometry geometry) {
    // 2.8 seconds on 9 lines and 7.5 on 19, which no level goes beyond on a slow machine.
    const double seconds = std::max(2.8 + 0.47 * (geometry.size - 9), 1.0);
    constexpr auto steps = std::to_array<std::pair<int, float>>(
        {{0, 1.1F}, {0, 0.5F}, {12, 0.F}, {150, 0.F}, {2500, 0.F}, {Budget{}.playouts, 0.F}});
    const auto [playouts, looseness] =
        steps[static_cast<std::size_t>(std::clamp(level, gentlest_level, strongest_level) - gentlest_level)];
    return {{.playouts = playouts, .seconds = seconds, .thrifty = true}, looseness, level > gentlest_level};
}

int threads_of(int level) {
    return level >= strongest_level ? spare_cores() : 1;
}

} // namespace tlg
