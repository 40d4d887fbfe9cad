#include "profile/rating.hpp"

#include "opponent/levels.hpp"
#include "sgf/record.hpp"

#include <cmath>
#include <numeric>

namespace tlg {
namespace {

/// The strengths reach past both ends of the computer's, since a person can be weaker or stronger than all of them.
constexpr double weakest_strength = -400;
constexpr double strength_step = 50;
constexpr std::size_t strength_count = 89;

/// Most newcomers are beginners. The bell has long tails, so that a few wins find out a strong player.
constexpr double usual_newcomer = 200;
constexpr double spread_of_newcomers = 600;

/// The chance that a strength moves a step up between two games, and also down. It lets the rating follow a learner.
constexpr double drift = 0.3;

double strength_at(std::size_t index) {
    return weakest_strength + strength_step * static_cast<double>(index);
}

void normalise(std::vector<double>& chances) {
    const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
    for (double& chance : chances) {
        chance /= total;
    }
}

double likelihood_of(Outcome outcome, double lead) {
    const double win = chance_of_winning(lead);
    const double loss = chance_of_winning(-lead);
    if (outcome == Outcome::drawn) {
        return std::sqrt(win * loss);
    }
    return outcome == Outcome::won ? win : loss;
}

} // namespace

double chance_of_winning(double lead) {
    constexpr double lead_for_ten_to_one = 400;
    return 1 / (1 + std::pow(10, -lead / lead_for_ten_to_one));
}

Rating::Rating(std::span<const FinishedGame> games) : chances_(strength_count) {
    for (std::size_t i = 0; i < strength_count; ++i) {
        chances_[i] = 1 / (1 + std::pow((strength_at(i) - usual_newcomer) / spread_of_newcomers, 2));
    }
    normalise(chances_);
    for (const FinishedGame& game : games) {
        add(game);
    }
}

void Rating::add(const FinishedGame& game) {
    if (!game.is_rated()) {
        return;
    }
    const std::vector<double> before = chances_;
    const int opponent = std::min(game.opponent_rating, rating_of(strongest_level));
    for (std::size_t i = 0; i < strength_count; ++i) {
        const double beside = before[std::max(i, std::size_t{1}) - 1] + before[std::min(i + 1, strength_count - 1)];
        chances_[i] =
            std::lerp(before[i], beside / 2, 2 * drift) * likelihood_of(game.outcome, strength_at(i) - opponent);
    }
    normalise(chances_);
    history_.push_back({game.id, value()});
}

int Rating::value() const {
    double below = 0;
    std::size_t middle = 0;
    while (below + chances_[middle] < 0.5) {
        below += chances_[middle++];
    }
    const double median = strength_at(middle) + strength_step * ((0.5 - below) / chances_[middle] - 0.5);
    return std::max(static_cast<int>(std::lround(median)), lowest_rating);
}

} // namespace tlg
