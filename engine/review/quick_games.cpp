#include "review/quick_games.hpp"

#include "core/random.hpp"
#include "search/visits.hpp"

#include <cmath>
#include <ranges>

namespace tlg {
namespace {

constexpr int turns_played_on = 16;
/// The games leave the line after one of its turns, after two, and so on up to this many.
constexpr int most_turns_followed = 6;
constexpr Visits games_in_a_batch{.times_points = 1000, .fewest = 3, .most = 6};
constexpr Visits reading_of_a_turn{.times_points = 1620, .fewest = 4, .most = 10};

/// It favours the likely moves more than the search does, so that the games differ but are not careless.
std::optional<Point> drawn_move(const Analysis& analysis, Random& random) {
    Lottery lottery{random, analysis.best().point};
    for (const Candidate& move : analysis.candidates) {
        lottery.enter(move.point, move.visits * move.visits);
    }
    return lottery.winner();
}

/// The position that `line` leads to in so many `turns`, or before it ends or breaks a rule.
Situation along(Situation situation, const Sequence& line, int turns) {
    for (const auto point : line | std::views::take(turns)) {
        if (situation.played_out() || !situation.position.check({situation.side, point})) {
            break;
        }
        situation.play(point);
    }
    return situation;
}

Analysis play_on(Analyser& analyser, Situation situation, int turns, Random& random, const std::stop_token& stop) {
    const Budget reading{.playouts = reading_of_a_turn.on(situation.board().geometry())};
    Analysis analysis = analyser.run(situation, reading, stop);
    for (int turn = 0; turn < turns && !situation.played_out() && !stop.stop_requested(); ++turn) {
        situation.play(drawn_move(analysis, random));
        analysis = analyser.run(situation, reading, stop);
    }
    return analysis;
}

} // namespace

QuickGames quick_games(Analyser& analyser, const Situation& start, const Sequence& line, int batches,
                       const std::stop_token& stop) {
    const Geometry geometry = start.board().geometry();
    const int games = batches * games_in_a_batch.on(geometry);
    Random random{start.board().hash()};
    QuickGames mean;
    double squared_lead = 0;
    for (int game = 0; game < games; ++game) {
        Situation fork = along(start, line, 1 + game % most_turns_followed);
        const auto followed = static_cast<int>(fork.position.steps() - start.position.steps());
        // Each side has the last move in half of the games.
        const Analysis end = play_on(analyser, std::move(fork), turns_played_on - followed - game % 2, random, stop);
        for (const Point point : geometry.points()) {
            mean.ownership.add(point, end.ownership.of(Side::yin, point) / static_cast<float>(games));
        }
        mean.yin_lead += end.best().yin_lead / games;
        squared_lead += end.best().yin_lead * end.best().yin_lead / games;
    }
    mean.error = std::sqrt(std::max(squared_lead - mean.yin_lead * mean.yin_lead, 0.0) / (games - 1));
    return mean;
}

} // namespace tlg
