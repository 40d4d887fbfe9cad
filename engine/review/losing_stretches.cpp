#include "review/losing_stretches.hpp"

#include "review/grading.hpp"
#include "review/lead_line.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

/// A losing stretch has a move for this many points of the board: 14 on two 13×13 floors, and 30 on two of 19 lines.
constexpr int points_for_a_move = 24;
constexpr std::size_t moves_to_try = 6;

LosingStretch slide_over(std::span<const std::size_t> depths, Side side, const Review& review) {
    const auto loss_at = [&](std::size_t depth) { return review.marks[depth].value_or(Mark{}).loss; };
    double marked = 0;
    for (const std::size_t depth : depths) {
        marked += loss_at(depth);
    }
    const double fall = fall_over({depths.front(), depths.back()}, side, review);

    std::vector<std::size_t> worst{depths.begin(), depths.end()};
    std::erase_if(worst, [&](std::size_t depth) { return is_faulted(review, side, depth); });
    std::ranges::stable_sort(worst, std::greater{}, loss_at);
    worst.resize(std::min(worst.size(), moves_to_try));
    return {{depths.front(), depths.back(), std::round(std::min(marked, fall))}, std::move(worst)};
}

bool overlap(const Stretch& one, const Stretch& other) {
    return one.first_depth <= other.last_depth && other.first_depth <= one.last_depth;
}

} // namespace

std::vector<LosingStretch> losing_stretches_of(Side side, const Review& review, std::span<const std::size_t> depths,
                                               Geometry geometry) {
    const auto length = static_cast<std::size_t>(geometry.points().count() / points_for_a_move);
    const auto breaks_a_run = [&](std::size_t depth) {
        return std::ranges::any_of(review.mistakes, [&](const Mistake& told) {
            return told.better.side == side && told.covers(depth) &&
                   (told.stretch || grade_of(told.cost, geometry) >= Grade::mistake);
        });
    };
    std::vector<LosingStretch> runs;
    for (std::size_t first = 0; length > longest_stretch && first + length <= depths.size(); ++first) {
        const auto run = depths.subspan(first, length);
        if (std::ranges::none_of(run, breaks_a_run)) {
            runs.push_back(slide_over(run, side, review));
        }
    }
    std::ranges::stable_sort(runs, std::greater{}, [](const LosingStretch& run) { return run.stretch.cost; });

    std::vector<LosingStretch> chosen;
    for (LosingStretch& run : runs) {
        const auto overlaps = [&](const LosingStretch& other) { return overlap(other.stretch, run.stretch); };
        if (grade_of(run.stretch.cost, geometry) >= Grade::mistake && std::ranges::none_of(chosen, overlaps)) {
            chosen.push_back(std::move(run));
        }
    }
    return chosen;
}

} // namespace tlg
