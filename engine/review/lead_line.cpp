#include "review/lead_line.hpp"

#include "review/grading.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

constexpr std::size_t moves_either_way = 2;

double median_of(std::span<const double> leads) {
    std::vector<double> sorted{leads.begin(), leads.end()};
    std::ranges::sort(sorted);
    return sorted[sorted.size() / 2];
}

} // namespace

double fall_over(const Stretch& stretch, Side side, const Review& review) {
    return for_side(side, review.leads[stretch.first_depth - 1] - review.leads[stretch.last_depth]);
}

void settle_leads(Review& review, Geometry geometry) {
    const std::vector<double> seen = review.leads;
    const auto is_large = [&](double points) { return grade_of(std::abs(points), geometry) >= Grade::mistake; };
    const auto mistake_at = [&](std::size_t depth) {
        const auto found = std::ranges::find(review.mistakes, depth, &Mistake::depth);
        return found != review.mistakes.end() && is_large(found->cost) ? &*found : nullptr;
    };
    review.doubts.assign(seen.size(), 0);
    for (std::size_t depth = 0; depth < seen.size(); ++depth) {
        std::size_t back = 0;
        std::size_t ahead = 0;
        while (back < std::min(moves_either_way, depth) && mistake_at(depth - back) == nullptr) {
            ++back;
        }
        while (ahead < std::min(moves_either_way, seen.size() - 1 - depth) &&
               mistake_at(depth + ahead + 1) == nullptr) {
            ++ahead;
        }
        double& lead = review.leads[depth];
        const std::size_t reach = std::min(back, ahead);
        if (const Mistake* mistake = mistake_at(depth)) {
            lead = std::round(10 * (review.leads[depth - 1] - for_side(mistake->better.side, mistake->cost))) / 10;
        } else if (const double usual = median_of(std::span{seen}.subspan(depth - reach, 2 * reach + 1));
                   is_large(lead - usual)) {
            lead = usual;
        }
        const auto [least, most] = std::ranges::minmax(std::span{seen}.subspan(depth - back, back + ahead + 1));
        const double doubt = std::max(most - lead, lead - least);
        review.doubts[depth] = is_large(doubt) ? std::round(doubt) : 0;
    }
    for (Mistake& mistake : review.mistakes) {
        if (auto& run = mistake.stretch) {
            run->cost = std::min(run->cost, std::round(fall_over(*run, mistake.better.side, review)));
            run = run->cost > mistake.cost ? run : std::nullopt;
        }
    }
}

} // namespace tlg
