#include "review/checking.hpp"

#include "review/explanation.hpp"
#include "review/grading.hpp"
#include "review/quick_games.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

/// For a seeming blunder that the first batch leaves in doubt.
constexpr int most_batches = 3;
/// The range that the games leave open either way, in standard errors of their mean.
constexpr double errors_of_caution = 1.5;
constexpr Visits another_search{.times_points = 80'000, .fewest = 100, .most = 600};

/// What one move gains over another in quick games, and how far that may be out.
struct Gain {
    double mean = 0;
    double leeway = 0;
};

/// Gives `forecast` the fates that quick games from its move show, and the referee.
QuickGames play_on_from(Analyser& analyser, const Situation& before, Forecast& forecast, int batches,
                        const std::stop_token& stop) {
    const Situation start = before.after(forecast.move());
    const QuickGames games = quick_games(analyser, start, batches, stop);
    forecast.ownership = games.ownership;
    forecast.fate = with_proofs(start, games.ownership, stop);
    return games;
}

Gain play_on_from_both(Analyser& analyser, const Situation& before, Forecast& good, Forecast& bad, int batches,
                       const std::stop_token& stop) {
    const QuickGames after_good = play_on_from(analyser, before, good, batches, stop);
    const QuickGames after_bad = play_on_from(analyser, before, bad, batches, stop);
    return {for_side(before.side, after_good.yin_lead - after_bad.yin_lead),
            errors_of_caution * std::hypot(after_good.error, after_bad.error)};
}

} // namespace

Reason checked_merit(Analyser& analyser, const Situation& before, Forecast playing, Forecast passing,
                     const std::stop_token& stop) {
    if (const Reason reason = merit_of(before.position, playing, passing); !speaks_of_a_fate(reason)) {
        return reason;
    }
    play_on_from_both(analyser, before, playing, passing, 1, stop);
    return merit_of(before.position, playing, passing);
}

Reason checked_fault(Analyser& analyser, const Situation& before, Forecast played, Forecast better, double cost,
                     const std::stop_token& stop) {
    if (const Reason reason = fault_of(before.position, played, better, cost); !speaks_of_a_fate(reason)) {
        return reason;
    }
    play_on_from_both(analyser, before, better, played, 1, stop);
    return fault_of(before.position, played, better, cost);
}

double checked_gain(Analyser& analyser, const Situation& before, Forecast& played, Forecast& better, double seeming,
                    const std::stop_token& stop) {
    const Geometry geometry = before.board().geometry();
    const auto searched = [&](const Forecast& line) {
        return analyser.run(before.after(line.move()), {.playouts = another_search.on(geometry)}, stop).best().yin_lead;
    };
    const double by_search = for_side(before.side, searched(better) - searched(played));
    if (by_search < least_slip(geometry)) {
        return by_search;
    }
    const double by_reading = std::min(by_search, 2 * seeming);
    const double large = large_loss(geometry);
    Gain by_play = play_on_from_both(analyser, before, better, played, 1, stop);
    if (grade_of(by_reading, geometry) == Grade::blunder && std::abs(by_play.mean - large) < by_play.leeway) {
        by_play = play_on_from_both(analyser, before, better, played, most_batches, stop);
    }
    return std::min({by_reading, by_play.mean, std::max(by_play.mean - by_play.leeway, large)});
}

} // namespace tlg
