#include "review/checking.hpp"

#include "core/random.hpp"
#include "review/explanation.hpp"
#include "review/grading.hpp"

namespace tlg {
namespace {

/// Enough to settle a fight. The network's estimate does for the rest of the game.
constexpr int turns_played_on = 50;
constexpr Visits games_played_on{.times_points = 1620, .fewest = 4, .most = 10};
constexpr int batches_that_overrule = 4;
constexpr Visits another_search{.times_points = 200'000, .fewest = 100, .most = 1200};

/// It favours the likely moves more than the network does, so that the games differ but are not careless.
std::optional<Point> drawn_move(const Analysis& glance, Random& random) {
    Lottery lottery{random, glance.best().point};
    for (const Candidate& move : glance.candidates) {
        lottery.enter(move.point, double{move.prior} * double{move.prior});
    }
    return lottery.winner();
}

/// Gives `forecast` the fates that several games from its move show, and the referee. Returns Yin's mean lead in them.
double play_on_from(Analyser& analyser, const Situation& before, Forecast& forecast, const std::stop_token& stop,
                    int batches = 1) {
    const int games = batches * games_played_on.on(before.board().geometry());
    const Situation start = before.after(forecast.move());
    Random random{before.board().hash()};
    Ownership owners;
    double yin_lead = 0;
    for (int game = 0; game < games; ++game) {
        Situation situation = start;
        Analysis glance = analyser.run(situation, {.playouts = 0});
        // Each side has the last move in half of the games.
        for (int turn = game % 2; turn < turns_played_on && !situation.played_out() && !stop.stop_requested(); ++turn) {
            situation.play(drawn_move(glance, random));
            glance = analyser.run(situation, {.playouts = 0});
        }
        for (const Point point : start.board().geometry().points()) {
            owners.add(point, glance.ownership.of(Side::yin, point) / static_cast<float>(games));
        }
        yin_lead += glance.best().yin_lead / games;
    }
    forecast.ownership = owners;
    forecast.fate = with_proofs(start, owners, stop);
    return yin_lead;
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

double checked_gain(Analyser& analyser, const Situation& before, Forecast& played, Forecast& better,
                    const std::stop_token& stop) {
    const Geometry geometry = before.board().geometry();
    const auto searched = [&](const Forecast& line) {
        return analyser.run(before.after(line.move()), {.playouts = another_search.on(geometry)}, stop).best().yin_lead;
    };
    const auto gain_in_play = [&](int batches) {
        const double after_better = play_on_from(analyser, before, better, stop, batches);
        return for_side(before.side, after_better - play_on_from(analyser, before, played, stop, batches));
    };
    const double by_search = for_side(before.side, searched(better) - searched(played));
    if (by_search < least_slip(geometry)) {
        return by_search;
    }
    double by_play = gain_in_play(1);
    // One batch is often 20 points out, so it takes more to overrule a search that sees a mistake.
    if (2 * by_play < least_slip(geometry) && grade_of(by_search, geometry) >= Grade::mistake) {
        by_play = gain_in_play(batches_that_overrule);
    }
    const auto [less, more] = std::minmax({by_play, better.gain_over(played)});
    return std::min({by_search, more, 2 * less});
}

} // namespace tlg
