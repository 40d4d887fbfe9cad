#include "review/checking.hpp"

#include "review/explanation.hpp"
#include "review/grading.hpp"
#include "review/quick_games.hpp"

#include <cmath>

namespace tlg {
namespace {

/// Only a seeming blunder that the games have yet to show gets more than the usual.
constexpr int usual_batches = 3;
constexpr int most_batches = 6;
/// The range that the games leave open either way, in standard errors of their mean.
constexpr double errors_of_caution = 1.5;
constexpr Visits another_search{.times_points = 80'000, .fewest = 100, .most = 600};

QuickGames games_after(Analyser& analyser, const Situation& before, const Forecast& forecast) {
    return {analyser, before.after(forecast.move()), before.board().hash()};
}

/// Gives `forecast` the fates that the `games` from its move show, and the referee.
void learn_fates(Forecast& forecast, const QuickGames& games, const std::stop_token& stop) {
    forecast.ownership = games.ownership();
    forecast.fate = with_proofs(games.start(), forecast.ownership, stop);
}

void play_on_from(Analyser& analyser, const Situation& before, Forecast& forecast, const std::stop_token& stop) {
    QuickGames games = games_after(analyser, before, forecast);
    games.play_batch(stop);
    learn_fates(forecast, games, stop);
}

} // namespace

Reason checked_merit(Analyser& analyser, const Situation& before, Forecast playing, Forecast passing,
                     const std::stop_token& stop) {
    if (const Reason reason = merit_of(before.position, playing, passing); !speaks_of_a_fate(reason)) {
        return reason;
    }
    play_on_from(analyser, before, playing, stop);
    play_on_from(analyser, before, passing, stop);
    return merit_of(before.position, playing, passing);
}

Reason checked_fault(Analyser& analyser, const Situation& before, Forecast played, Forecast better, double cost,
                     const std::stop_token& stop) {
    if (const Reason reason = fault_of(before.position, played, better, cost); !speaks_of_a_fate(reason)) {
        return reason;
    }
    play_on_from(analyser, before, played, stop);
    play_on_from(analyser, before, better, stop);
    return fault_of(before.position, played, better, cost);
}

double checked_gain(Analyser& analyser, const Situation& before, Forecast& played, Forecast& better, double seeming,
                    const std::stop_token& stop) {
    const Geometry geometry = before.board().geometry();
    const auto searched = [&](const Forecast& line) {
        return analyser.run(before.after(line.move()), {.playouts = another_search.on(geometry)}, stop).best().yin_lead;
    };
    const double slip = least_slip(geometry);
    const double by_search = for_side(before.side, searched(better) - searched(played));
    if (by_search < slip) {
        return by_search;
    }
    const double by_reading = std::min(by_search, 2 * seeming);

    // One batch is often 10 points out, so they go on until they plainly show a loss, or are unlikely to.
    QuickGames after_played = games_after(analyser, before, played);
    QuickGames after_better = games_after(analyser, before, better);
    const bool seems_a_blunder = grade_of(by_reading, geometry) == Grade::blunder;
    double shown = 0;
    for (int batch = 1; batch <= most_batches; ++batch) {
        after_played.play_batch(stop);
        after_better.play_batch(stop);
        const double by_play = for_side(before.side, after_better.yin_lead() - after_played.yin_lead());
        const double error = std::hypot(after_played.error(), after_better.error());
        shown = std::max(by_play - errors_of_caution * error, std::min(by_play, large_loss(geometry)));
        const bool may_yet_show = seems_a_blunder && by_play + errors_of_caution * error > slip;
        const bool may_grow = batch < usual_batches && (by_play > error || shown < large_loss(geometry));
        if (shown >= by_reading || !(shown < slip ? may_yet_show : may_grow)) {
            break;
        }
    }
    learn_fates(played, after_played, stop);
    learn_fates(better, after_better, stop);
    return std::min(by_reading, shown);
}

} // namespace tlg
