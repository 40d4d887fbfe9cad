#include "opponent/situation_of.hpp"
#include "search/search.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

#include <cmath>
#include <iostream>

using namespace tlg;

TEST_CASE("owners two thirds through the counted games on standard input, one a line", "[.measure][long]") {
    constexpr int visits_of_the_estimate = 277;
    constexpr int large = 10;
    int games = 0;
    int groups = 0;
    int wrong = 0;
    double error = 0;
    for (std::string sgf; std::getline(std::cin, sgf); ++games) {
        Game game{record_of(sgf)};
        game.go_to_end();
        const Score end = game.score();
        game.step(-static_cast<int>(game.position().steps() / 3));
        const Analysis analysis =
            Search{}.run(situation_of(game, game.to_play()), {.playouts = visits_of_the_estimate});
        error += std::abs(analysis.best().yin_lead - end.yin_lead());
        for (const Side side : both_sides) {
            for_each_region(game.board().stones(side), [&](const Bitboard& group) {
                if (group.count() >= large) {
                    const bool lived = 2 * (group & end.held_by(side)).count() > group.count();
                    groups += 1;
                    wrong += lived == (analysis.ownership.of(side, group) > 0) ? 0 : 1;
                }
            });
        }
    }
    REQUIRE(games > 0);
    fmt::print("In {} games it is wrong about {} of {} large groups, and its lead is {:.1f} points out.\n", games,
               wrong, groups, error / games);
}
