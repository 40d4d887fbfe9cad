#include "review/review.hpp"
#include "opponent/player.hpp"
#include "review/advice.hpp"
#include "search/search.hpp"
#include "support/catch.hpp"
#include "support/measures.hpp"

#include <fmt/format.h>

// Measurements, which run only when they are named: see tools/measure/review.sh.

using namespace tlg;

namespace {

constexpr int level_of_the_players = 3;
constexpr double large_blunder = 20;
constexpr int visits_of_the_planter = 300;

/// A game of the computer against itself, which ends when it would pass or resign.
class SelfPlay {
public:
    explicit SelfPlay(int seed)
        : game{Terms{.geometry = {setting("LINES_OF_THE_BOARD", 9), 2}}},
          random{static_cast<std::uint64_t>(seed)},
          player_{search, {.seed = random.next()}} {}

    Situation situation() const { return situation_of(game, game.to_play()); }

    /// None at the end.
    std::optional<Point> next_move() {
        Effort effort = effort_of(level_of_the_players, game.geometry());
        effort.budget.stop_when_decided = false;
        const Decision decision = player_.decide(situation(), effort);
        return decision.resigns ? std::nullopt : decision.point;
    }

    void play_on(int moves) {
        for (auto point = next_move(); point && moves-- > 0; point = next_move()) {
            game.play({game.to_play(), point});
        }
    }

    Game game;
    Random random;
    Search search;

private:
    Player player_;
};

/// Plays on until a random stone loses `large_blunder` points against the player's own move, and plays that instead.
/// Returns its depth.
std::optional<std::size_t> plant_a_blunder(SelfPlay& game) {
    for (auto own = game.next_move(); own; own = game.next_move()) {
        const Situation before = game.situation();
        Lottery lottery{game.random, *own};
        for (const Point point : before.position.legal_points(before.side)) {
            lottery.enter(point, 1);
        }
        const auto loss = [&](int visits) {
            const auto lead_after = [&](Point point) {
                return game.search.run(before.after(point), {.playouts = visits}).best().yin_lead;
            };
            return for_side(before.side, lead_after(*own) - lead_after(lottery.winner()));
        };
        // The short search only saves time on moves that are plainly not large.
        if (loss(visits_of_the_planter / 10) >= large_blunder / 2 && loss(visits_of_the_planter) >= large_blunder) {
            game.game.play({before.side, lottery.winner()});
            return game.game.line().depth();
        }
        game.game.play({before.side, own});
    }
    return std::nullopt;
}

} // namespace

TEST_CASE("planted blunders", "[.measure][long]") {
    const int games = setting("COUNT", 50);
    int named = 0;
    int first = 0;
    for (int planted = 0, seed = setting("SEED", 1); planted < games; ++seed) {
        SelfPlay game{seed};
        const int points = game.game.geometry().points().count();
        game.play_on(points / 10 + static_cast<int>(game.random.below(static_cast<unsigned>(points / 2))));
        const auto depth = plant_a_blunder(game);
        if (!depth) {
            continue;
        }
        ++planted;
        game.play_on(2 * points);
        const auto mistakes = review(make_search, whole_game(game.game), 1, [](double) {}).mistakes;
        if (const auto found = std::ranges::find(mistakes, *depth, &Mistake::depth); found != mistakes.end()) {
            ++named;
            first +=
                std::ranges::none_of(mistakes,
                                     [&](const Mistake& other) {
                                         return other.better.side == found->better.side && other.cost > found->cost;
                                     })
                    ? 1
                    : 0;
        } else {
            fmt::print("Seed {}: move {} was missed.\n", seed, *depth);
        }
    }
    fmt::print("The review names {} of {} planted blunders, {} of them as that side's costliest move.\n", named, games,
               first);
    CHECK(10 * named >= 9 * games);
}

TEST_CASE("faulted hints", "[.measure][long]") {
    constexpr int moves_between_hints = 12;
    const int hints = setting("COUNT", 200);
    int examined = 0;
    int faulted = 0;
    for (int seed = setting("SEED", 1); examined < hints; ++seed) {
        SelfPlay game{seed};
        for (game.play_on(seed % moves_between_hints); examined < hints && game.next_move();
             game.play_on(moves_between_hints + 1)) {
            const Situation before = game.situation();
            const auto hint = advise(game.search, before).hints.front().point;
            const auto mistake = examine(game.search, before, hint, {}, Hints::examined);
            ++examined;
            faulted += mistake && grade_of(mistake->cost, game.game.geometry()) >= Grade::slack ? 1 : 0;
        }
    }
    fmt::print("With hints not excused, the review faults {} of {} first hints.\n", faulted, examined);
    CHECK(20 * faulted < examined);
}
