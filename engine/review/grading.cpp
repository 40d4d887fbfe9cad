#include "review/grading.hpp"

#include "review/lead_line.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

constexpr double slips_in_a_blunder = 5;
/// A loss of one such part of a slip is not held against a move, but it counts towards a stretch.
constexpr double parts_of_a_slip = 3;
constexpr std::size_t shortest_stretch = 3;

double weight_of(const Mistake& mistake) {
    // What adds up over many moves teaches less than the same loss in one.
    constexpr double discount_of_a_stretch = 0.5;
    return std::max(mistake.cost, mistake.stretch ? discount_of_a_stretch * mistake.stretch->cost : 0);
}

/// The run of moves round the one at `depth` for which `belongs` holds, if it is long enough.
template <class Belongs>
std::optional<Stretch> stretch_round(std::size_t depth, std::span<const std::size_t> depths,
                                     std::span<const std::optional<Mark>> marks, Belongs belongs) {
    auto first = static_cast<std::size_t>(std::ranges::find(depths, depth) - depths.begin());
    std::size_t count = 1;
    for (; count < longest_stretch; ++count) {
        if (first > 0 && belongs(depths[first - 1])) {
            --first;
        } else if (first + count == depths.size() || !belongs(depths[first + count])) {
            break;
        }
    }
    double cost = 0;
    for (const std::size_t each : depths.subspan(first, count)) {
        cost += marks[each].value_or(Mark{}).loss;
    }
    return count < shortest_stretch
               ? std::nullopt
               : std::optional{Stretch{depths[first], depths[first + count - 1], std::round(cost)}};
}

} // namespace

double least_slip(Geometry geometry) {
    return std::max(std::round(0.25 * std::sqrt(geometry.points().count())), 2.0);
}

Grade grade_of(double loss, Geometry geometry) {
    const double slips = loss / least_slip(geometry);
    if (loss >= large_loss(geometry)) {
        return slips >= slips_in_a_blunder ? Grade::blunder : Grade::mistake;
    }
    return slips >= 1 ? Grade::slack : Grade::good;
}

std::vector<Mistake> worth_telling(std::vector<Mistake> examined, std::span<const std::size_t> depths,
                                   std::span<const std::optional<Mark>> marks, Geometry geometry) {
    std::vector<Mistake> told;
    const auto is_told = [&](std::size_t depth) {
        return std::ranges::any_of(told, [&](const Mistake& mistake) { return mistake.covers(depth); });
    };
    const auto in_a_stretch = [&](std::size_t depth) {
        return marks[depth].value_or(Mark{}).loss >= least_slip(geometry) / parts_of_a_slip && !is_told(depth);
    };

    std::ranges::stable_sort(examined, std::greater{}, &Mistake::cost);
    for (Mistake& mistake : examined) {
        const Grade grade = grade_of(mistake.cost, geometry);
        const bool same_lesson = std::ranges::any_of(told, [&](const Mistake& other) {
            return other.depth < mistake.depth && other.better == mistake.better &&
                   other.reason.kind == mistake.reason.kind;
        });
        if (grade < Grade::mistake && (same_lesson || is_told(mistake.depth))) {
            continue;
        }
        if (grade <= Grade::slack && in_a_stretch(mistake.depth)) {
            const auto stretch = stretch_round(mistake.depth, depths, marks, in_a_stretch);
            mistake.stretch = stretch && grade_of(stretch->cost, geometry) >= Grade::mistake ? stretch : std::nullopt;
        }
        if (grade >= Grade::slack || mistake.stretch || mistake.reason.kind == Reason::Kind::ladder) {
            told.push_back(std::move(mistake));
        }
    }
    std::ranges::stable_sort(told, std::greater{}, weight_of);
    const auto slack =
        std::ranges::remove_if(told.begin() + static_cast<std::ptrdiff_t>(std::min(told.size(), mistakes_each)),
                               told.end(), [&](const Mistake& mistake) { return mistake.cost < large_loss(geometry); });
    told.erase(slack.begin(), slack.end());
    return told;
}

std::vector<Mistake> costliest(std::vector<Mistake> mistakes, std::size_t most_each) {
    std::ranges::stable_sort(mistakes, std::greater{}, weight_of);
    BySide<std::size_t> seen{};
    std::vector<Mistake> kept;
    for (Mistake& mistake : mistakes) {
        if (seen[mistake.better.side]++ < most_each) {
            kept.push_back(std::move(mistake));
        }
    }
    std::ranges::sort(kept, {}, &Mistake::depth);
    return kept;
}

std::vector<Mistake> deciding_moments(const Review& review) {
    constexpr std::size_t most = 3;
    std::vector<Mistake> weightiest = review.mistakes;
    std::ranges::stable_sort(weightiest, std::greater{}, [&](const Mistake& mistake) {
        return std::pair{weight_of(mistake), fall_over({mistake.depth, mistake.depth}, mistake.better.side, review)};
    });
    std::vector<Mistake> moments;
    BySide<std::size_t> told{};
    for (const Mistake& mistake : weightiest) {
        const bool same_answer = std::ranges::count(moments, mistake.better, &Mistake::better) > 0;
        if (moments.size() < most && !same_answer && ++told[mistake.better.side] < most) {
            moments.push_back(mistake);
        }
    }
    std::ranges::sort(moments, {}, &Mistake::depth);
    return moments;
}

bool is_faulted(const Review& review, Side side, std::size_t depth) {
    return std::ranges::any_of(
        review.mistakes, [&](const Mistake& mistake) { return mistake.better.side == side && mistake.covers(depth); });
}

std::optional<TurningPoint> turning_point(const Review& review, Geometry geometry) {
    if (review.leads.size() < 2 || review.leads.back() == 0) {
        return std::nullopt;
    }
    const Side leader = review.leads.back() > 0 ? Side::yin : Side::yang;
    const double clearly = std::min(least_slip(geometry), std::abs(review.leads.back()) / 2);
    std::size_t depth = review.leads.size() - 1;
    while (depth > 1 && for_side(leader, review.leads[depth - 1]) >= clearly) {
        --depth;
    }
    return TurningPoint{depth, leader};
}

} // namespace tlg
