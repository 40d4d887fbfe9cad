#include "opponent/levels.hpp"

#include "core/parallel.hpp"
#include "search/visits.hpp"
#include "sgf/record.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tlg {
namespace {

struct Notch {
    int rating = 0;
    Visits visits;
    float looseness = 0;
    float slack = 0;
};

/// The gentle levels all read this far, which is enough to keep them from large gifts, and differ in what they settle
/// for.
constexpr Visits enough_to_see_a_gift{.times_points = 15'600, .fewest = 32, .most = 96};

constexpr Visits on_any_board(int visits) {
    return {.fewest = visits, .most = visits};
}

/// The bottom of the dial, and then each level. tools/measure/ratings.sh measures the steps between them.
constexpr std::array<Notch, strongest_level + 1> notches{{
    {lowest_rating, on_any_board(16), 6.0F, 20},
    {400, enough_to_see_a_gift, 5.8F, 15},
    {1000, enough_to_see_a_gift, 3.4F, 9.5F},
    {1800, enough_to_see_a_gift, 1.9F, 6.4F},
    {2400, enough_to_see_a_gift, 0.97F, 3.4F},
    {3200, on_any_board(2000), 0, 0},
    {3600, on_any_board(50'000), 0, 0},
}};

/// On the smallest boards most mistakes cost a group, so it takes more slack to be as gentle.
float slack_factor(Geometry geometry) {
    return geometry.points().count() <= 50 ? 1.35F : 1;
}

/// 2.8 seconds on 9 lines and 7.5 on 19, which no rating goes beyond on a slow machine.
double longest_think(Geometry geometry) {
    return std::max(2.8 + 0.47 * (geometry.size - 9), 1.0);
}

} // namespace

int rating_of(int level) {
    return notches[static_cast<std::size_t>(std::clamp(level, gentlest_level, strongest_level))].rating;
}

Effort effort_at(double rating, Geometry geometry) {
    Effort effort{{.seconds = longest_think(geometry), .stop_when_decided = true}};
    for (std::size_t above = 1; above < notches.size(); ++above) {
        const Notch& low = notches[above - 1];
        const Notch& high = notches[above];
        if (rating < high.rating) {
            const double share = std::max((rating - low.rating) / (high.rating - low.rating), 0.0);
            const double visits =
                std::expm1(std::lerp(std::log1p(low.visits.on(geometry)), std::log1p(high.visits.on(geometry)), share));
            effort.budget.playouts = static_cast<int>(std::lround(visits));
            effort.looseness = std::lerp(low.looseness, high.looseness, static_cast<float>(share));
            effort.slack = slack_factor(geometry) * std::lerp(low.slack, high.slack, static_cast<float>(share));
            effort.reads_against_a_mirror = rating > rating_of(gentlest_level);
            break;
        }
    }
    return effort;
}

Effort effort_of(int level, Geometry geometry) {
    return effort_at(rating_of(level), geometry);
}

int threads_at(double rating) {
    return rating >= rating_of(strongest_level) ? spare_cores() : 1;
}

int threads_of(int level) {
    return threads_at(rating_of(level));
}

} // namespace tlg
