#pragma once

#include "core/geometry.hpp"

#include <algorithm>

namespace tlg {

/// A visit costs in proportion to the points, so this many take about as long on every board.
struct Visits {
    int times_points = 0;
    int fewest = 0;
    int most = 0;

    int on(Geometry geometry) const { return std::clamp(times_points / geometry.points().count(), fewest, most); }
};

} // namespace tlg
