#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tlg::cli {

/// A rate, with Wilson's 95% interval.
struct Rate {
    Rate(double successes, int trials) : value{successes / std::max(trials, 1)} {
        constexpr double z = 1.96;
        const double centre = successes + z * z / 2;
        const double half = z * std::sqrt(successes * (1 - value) + z * z / 4);
        low = (centre - half) / (trials + z * z);
        high = (centre + half) / (trials + z * z);
    }

    std::string text() const { return fmt::format("{:.1f}% ({:.0f}% to {:.0f}%)", 100 * value, 100 * low, 100 * high); }

    double value;
    double low;
    double high;
};

} // namespace tlg::cli
