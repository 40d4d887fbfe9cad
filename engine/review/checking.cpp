#include "review/checking.hpp"

#include "review/explanation.hpp"
#include "review/grading.hpp"
#include "review/quick_games.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>

namespace tlg {
namespace {

/// For a seeming blunder that the first batch leaves in doubt.
constexpr int most_batches = 3;
/// The range that a set of games leaves open either way, in standard errors of its mean.
constexpr double errors_of_caution = 1.5;
constexpr Visits another_search{.times_points = 80'000, .fewest = 100, .most = 600};

/// What one move gains over another in two sets of quick games: the higher mean, and the range that they leave open.
struct Gain {
    double higher_mean = std::numeric_limits<double>::lowest();
    double least = std::numeric_limits<double>::max();
    double most = std::numeric_limits<double>::lowest();
};

/// Searches afresh after a forecast's move, and can then play on from it.
class Trial {
public:
    Trial(Analyser& analyser, const Situation& before, Forecast& forecast, std::stop_token stop)
        : analyser_{&analyser},
          forecast_{&forecast},
          stop_{std::move(stop)},
          start_{before.after(forecast.move())},
          search_{analyser.run(start_, {.playouts = another_search.on(start_.board().geometry())}, stop_)} {}

    double searched_gain_over(const Trial& other) const {
        return for_side(forecast_->side, search_.best().yin_lead - other.search_.best().yin_lead);
    }

    /// Also gives both forecasts the fates that the searches, the games and the referee show.
    Gain played_gain_over(Trial& other, int batches) {
        const auto ours = play_on(batches);
        const auto theirs = other.play_on(batches);
        Gain gain;
        for (std::size_t set = 0; set < ours.size(); ++set) {
            const double mean = for_side(forecast_->side, ours[set].yin_lead - theirs[set].yin_lead);
            const double leeway = errors_of_caution * std::hypot(ours[set].error, theirs[set].error);
            gain = {std::max(gain.higher_mean, mean), std::min(gain.least, mean - leeway),
                    std::max(gain.most, mean + leeway)};
        }
        return gain;
    }

private:
    /// Games that find their own way all miss the same hard moves, and those along the search's line share its errors.
    std::array<QuickGames, 2> play_on(int batches) {
        const QuickGames free = quick_games(*analyser_, start_, {}, batches, stop_);
        const QuickGames led = quick_games(*analyser_, start_, search_.best().line, batches, stop_);
        for (const Point point : start_.board().geometry().points()) {
            const float by_play =
                std::midpoint(free.ownership.of(Side::yin, point), led.ownership.of(Side::yin, point));
            forecast_->ownership.set(point, std::midpoint(by_play, search_.ownership.of(Side::yin, point)));
        }
        forecast_->fate = with_proofs(start_, forecast_->ownership, stop_);
        return {free, led};
    }

    Analyser* analyser_;
    Forecast* forecast_;
    std::stop_token stop_;
    Situation start_;
    Analysis search_;
};

void check_the_fates(Analyser& analyser, const Situation& before, Forecast& good, Forecast& bad,
                     const std::stop_token& stop) {
    Trial other{analyser, before, bad, stop};
    Trial{analyser, before, good, stop}.played_gain_over(other, 1);
}

} // namespace

Reason checked_merit(Analyser& analyser, const Situation& before, Forecast playing, Forecast passing,
                     const std::stop_token& stop) {
    if (const Reason reason = merit_of(before.position, playing, passing); !speaks_of_a_fate(reason)) {
        return reason;
    }
    check_the_fates(analyser, before, playing, passing, stop);
    return merit_of(before.position, playing, passing);
}

Reason checked_fault(Analyser& analyser, const Situation& before, Forecast played, Forecast better, double cost,
                     const std::stop_token& stop) {
    if (const Reason reason = fault_of(before.position, played, better, cost); !speaks_of_a_fate(reason)) {
        return reason;
    }
    check_the_fates(analyser, before, better, played, stop);
    return fault_of(before.position, played, better, cost);
}

double checked_gain(Analyser& analyser, const Situation& before, Forecast& played, Forecast& better, double seeming,
                    const std::stop_token& stop) {
    const Geometry geometry = before.board().geometry();
    Trial good{analyser, before, better, stop};
    Trial bad{analyser, before, played, stop};
    const double by_search = good.searched_gain_over(bad);
    if (by_search < least_slip(geometry)) {
        return by_search;
    }
    const double by_reading = std::min(by_search, 2 * seeming);
    const double large = large_loss(geometry);
    Gain by_play = good.played_gain_over(bad, 1);
    if (grade_of(by_reading, geometry) == Grade::blunder && by_play.least < large && large < by_play.most) {
        by_play = good.played_gain_over(bad, most_batches);
    }
    return std::min({by_reading, by_play.higher_mean, std::max(by_play.least, large)});
}

} // namespace tlg
