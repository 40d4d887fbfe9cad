#include "opponent/capture_game.hpp"
#include "opponent/player.hpp"
#include "opponent/situation_of.hpp"
#include "review/capture_hint.hpp"
#include "review/coach.hpp"
#include "search/search.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace tlg;

namespace {

/// Yang lives with C5:1, and dies if Yin gets it.
constexpr std::string_view one_move_to_live = R"(
    O . . . O   O O O O O
    O O O O O   O O O O O
    X X X X X   X X X X X
    X X X X X   X X X X X
    . X . X .   X X X X X)";

Situation yang_to_live() {
    return {from_diagram(one_move_to_live, Side::yang), Side::yang};
}

} // namespace

TEST_CASE("a hint has its worth, its reason and its line") {
    const Situation situation = yang_to_live();
    const Hint hint = advise(*make_search(), situation).hints.front();
    CHECK(hint.point == "C5:1"_pt);
    CHECK(hint.worth > 20);
    CHECK(hint.reason.lit == situation.board().stones(Side::yang));
    CHECK(hint.line.at(0) == hint.point);

    for (const Hint& quiet : advise(*make_search(), {Position{{5, 2}}, Side::yin}).hints) {
        CHECK((quiet.worth && quiet.reason.kind != Reason::Kind::unknown && quiet.reason.lit.any()));
        CHECK(quiet.line.size() > 1);
    }
}

TEST_CASE("the coach speaks of a blunder, and not of the right move") {
    const Mistake blunder = blunder_in(*make_search(), yang_to_live().after("B5:1"_pt)).value_or(Mistake{});
    CHECK(blunder.better == Move{Side::yang, "C5:1"_pt});
    CHECK(blunder.reason.lit.contains("C4:1"_pt));
    CHECK(!blunder_in(*make_search(), yang_to_live().after("C5:1"_pt)));
    CHECK(!blunder_in(*make_search(), {Position{{5, 2}}, Side::yin}));
}

TEST_CASE("the coach, the hint and every level agree on whether a game is over") {
    const auto warning = early_pass(*make_search(), yang_to_live());
    CHECK((warning && warning->best.point == "C5:1"_pt && warning->open.contains("C5:1"_pt)));
    CHECK(!last_neutral_points(*make_search(), yang_to_live()));

    const Situation over = yang_to_live().after("C5:1"_pt).after(std::nullopt);
    CHECK(last_neutral_points(*make_search(), over));
    CHECK(!early_pass(*make_search(), over));
    CHECK(!advise(*make_search(), over).hints.front().point);
    for (int level = gentlest_level; level <= 4; ++level) {
        CHECK(!Player{*make_search()}.decide(over, effort_of(level, {5, 2})).point);
    }
}

TEST_CASE("no level passes while the opponent can capture living stones", "[long]") {
    for (const std::string name : {"passes-in-atari.sgf", "passes-in-atari-one-floor.sgf"}) {
        Game game{record_of(data_file("reports/" + name))};
        game.go_to(game.record().tree.end_of_line());
        const Situation situation = situation_of(game, game.to_play());
        CAPTURE(name);
        REQUIRE((game.board().in_atari() & game.board().stones(situation.side)).any());
        CHECK(!last_neutral_points(*make_search(), situation));
        for (int level = gentlest_level; level <= 4; ++level) {
            CHECK(Player{*make_search()}.decide(situation, effort_of(level, game.geometry())).point);
        }
    }
}

TEST_CASE("a quick game is not over while the board is mostly empty, unless the side that cannot live passes") {
    const Game game{record_of("(;GM[1002]SZ[5]XB[bb1:db2][bd1:dd2][cc1][cc2]XW[bc1][bc2][de2][ba1][ba2]PL[W])")};
    Situation situation = situation_of(game, Side::yang);
    CHECK(!last_neutral_points(*make_search(), situation));
    CHECK(Player{*make_search()}.decide(situation, effort_of(1, game.geometry())).point);
    situation.play(std::nullopt);
    CHECK(last_neutral_points(*make_search(), situation));
}

TEST_CASE("where the first capture wins, the hint captures, traps or escapes") {
    const auto hint_in = [](std::string_view diagram) {
        return capture_hint({from_diagram(diagram), Side::yin, 0, 1});
    };
    CHECK(hint_in(R"(
        O X . .
        . . . .
        . . . O
        . . . X)")
              .reason == Reason{Reason::Kind::captures_first, "A4"_pts, "A4"_pt});
    CHECK(hint_in(R"(
        . . . . .
        . . . . .
        . . . . .
        . . X . .
        . . O . .)")
              .reason.kind == Reason::Kind::traps);
    CHECK(hint_in(R"(
        . . . . .
        . . O . .
        . O X O .
        . . . . .
        . X . X .)")
              .point == "C2"_pt);
}

TEST_CASE("the first-capture game is not opened on the edge") {
    const Position position{{5, 2}};
    const Point point = capture_hint({position, Side::yin, 0, 1}).point.value();
    CHECK(position.board().liberties(Bitboard{point}).count() == 5);
}

TEST_CASE("following the hints wins the first-capture game against level 1", "[long]") {
    constexpr int games = 20;
    int won = 0;
    for (std::uint64_t seed = 1; seed <= games; ++seed) {
        Search search;
        Player computer{search, {.seed = seed}};
        Situation situation{Position{{5, 2}}, Side::yin, 0, 1};
        const auto prisoners = [&](Side side) { return situation.position.now().prisoners(side); };
        while (prisoners(Side::yin) + prisoners(Side::yang) == 0 && !situation.played_out()) {
            situation.play(situation.side == Side::yin ? capture_hint(situation).point
                                                       : computer.decide(situation, effort_of(1, {5, 2})).point);
        }
        won += prisoners(Side::yin) > 0 ? 1 : 0;
    }
    CHECK(won >= games - 4);
}

TEST_CASE("in a capture game every raid really takes its stones, whatever the defender tries") {
    std::mt19937 random{5};
    int raids = 0;
    const Geometry geometry{4, GENERATE(1, 2)};
    for (int trial = 0; trial < 600; ++trial) {
        Position position{geometry};
        for (int move = 0; move < 6 * geometry.floors; ++move) {
            position.play({position.to_play(), any_of(position.board().empty_points(), random)});
        }
        const Raid raid = best_raid(position.board(), Side::yin, 1);
        if (raid.line.size() < 2) {
            continue;
        }
        ++raids;
        Board threatened = position.board();
        threatened.place(Side::yin, raid.line.front().value());
        for (const Point reply : threatened.empty_points()) {
            Board answered = threatened;
            if (const auto taken = answered.place(Side::yang, reply); taken[Side::yang].none()) {
                int most = 0;
                for (const Point point : answered.empty_points()) {
                    most = std::max(most, Board{answered}.place(Side::yin, point)[Side::yang].count());
                }
                REQUIRE((taken[Side::yin].none() && most >= raid.stones));
            }
        }
    }
    CHECK(raids > 20);
}
