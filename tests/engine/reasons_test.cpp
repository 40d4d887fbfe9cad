// What a review can show without judgement: shapes, races, ladders, and how its leads are settled.
#include "playout/ladder.hpp"
#include "review/grading.hpp"
#include "review/lead_line.hpp"
#include "review/review.hpp"
#include "review/shapes.hpp"
#include "search/search.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace tlg;

namespace {

Reason shape_in(std::string_view diagram, Side side, Point stone) {
    return shape_made_by(from_diagram(diagram).board(), side, stone).value_or(Reason{});
}

} // namespace

TEST_CASE("a stone's shape is named in the game's own terms, for the side that makes it and the one that stops it") {
    using enum Reason::Kind;
    const auto check = [](std::string_view diagram, Point stone, const Reason& made, Reason::Kind stopped) {
        CHECK(shape_in(diagram, Side::yin, stone) == made);
        CHECK(shape_in(diagram, Side::yang, stone).kind == stopped);
    };
    check(R"(
        . . . . .   . . . . .
        . . . . .   . . . . .
        . . X . .   . . . . .
        . . . . .   . . . . .
        . . . . O   . . . . .)",
          "C3:2"_pt, {stacks, "C3:1 C3:2"_pts, "C3:1"_pt, {8, 0}}, stops_stack);
    check(R"(
        . . . . .   . . . . .
        . . . . .   . . . . .
        . X O X .   . X . X .
        . . . . .   . . . . .
        . . . . .   . . . . .)",
          "C3:2"_pt, {bridges, "B3:1 D3:1 B3:2 D3:2"_pts, "C3:1"_pt}, stops_bridge);
    check(R"(
        . . . . .   . . . . .
        . . X . .   . . . . .
        . X . X .   . . . . .
        . . X . .   . . . . .
        . . . . O   . . . . .)",
          "C3:2"_pt, {lids, "C3:1"_pts, "C3:1"_pt}, stops_lid);
    constexpr std::string_view leaking = R"(
        . X . O .   . X . O .
        . X . O .   . X . O .
        . X . O .   . . . O .
        . X . O .   . X . O .
        . X . O .   . X . O .)";
    CHECK(shape_in(leaking, Side::yin, "B3:2"_pt).kind == closes_leak);
    CHECK(shape_in(leaking, Side::yin, "B3:2"_pt).lit.count() == 10);
    CHECK(shape_in(leaking, Side::yang, "B3:2"_pt).kind == opens_leak);
    CHECK(shape_in(leaking, Side::yin, "E3:1"_pt).kind == unknown);
}

TEST_CASE("a race is said to be won only if the first move wins it") {
    const auto race_with = [](const std::string& outer_stone) {
        const Game game{record_of("(;SZ[11]AB[bb:eb][ea][fc:jc][ja][jb]AW[aa][ac:ec][fa][fb:ib]" + outer_stone + ")")};
        return race_won_by(game.position(), Side::yin, "J11"_pt).value_or(Reason{});
    };
    CHECK(race_with("[ab]").kind == Reason::Kind::wins_race);
    CHECK(race_with("[ab]").liberties == std::array{3, 2});
    CHECK(race_with("").kind == Reason::Kind::unknown);
}

TEST_CASE("a ladder is hopeless unless a stone lies in its way, or the group can climb") {
    const auto runs_in = [](std::string_view more) {
        return hopeless_runs(Game{record_of("(;SZ[9]AB[cc]AW[bc][cb][dc][bd]" + std::string{more} + ")")}.board(),
                             Side::yin);
    };
    CHECK(runs_in("") == "C6"_pts);
    CHECK(runs_in(";AB[gg]").none());
    CHECK(
        hopeless_runs(Game{record_of("(;GM[1002]SZ[9]XB[cc1]XW[bc1][cb1][dc1][bd1][cc2])")}.board(), Side::yin).none());
}

TEST_CASE("a review names a hopeless ladder, and calls no step of it good", "[long]") {
    const Game game{record_of(data_file("reports/dead-ladder.sgf"))};
    const Situation end = whole_game(game);
    const Review found = review(make_search, end, 2, [](double) {});
    CHECK(std::ranges::count(found.mistakes, Reason::Kind::ladder, [](const Mistake& it) { return it.reason.kind; }) >
          0);
    int runs = 0;
    for (std::size_t depth = 1; depth < found.marks.size(); ++depth) {
        const Move move = situation_at(end, depth).position.now().move.value_or(Move{});
        if (move.point && hopeless_runs(situation_at(end, depth - 1).board(), move.side).contains(*move.point)) {
            ++runs;
            CHECK(found.marks[depth].value().grade >= Grade::slack);
        }
    }
    CHECK(runs >= 6);
}

TEST_CASE("the leads fall by a mistake's cost, and a swing that comes back is only doubt") {
    Review review{.leads = {0, 1, 0, -79, 2, 1, 0, -5, -30, -30}, .mistakes = {{7, 30, {Side::yin, "A1:1"_pt}}}};
    settle_leads(review, {});
    CHECK(review.leads == std::vector<double>{0, 1, 0, 1, 2, 1, 0, -30, -30, -30});
    CHECK(review.doubts.at(0) == 0);
    CHECK(review.doubts.at(3) == 80);
}

TEST_CASE("the deciding moments are the costliest, for both friends, in the order of play") {
    const auto by = [](Side side, std::size_t depth, double cost) {
        return Mistake{depth, cost, {side, Point{static_cast<int>(depth), 0, Floor::wood}}};
    };
    const Review review{.leads = std::vector<double>(6),
                        .mistakes = {by(Side::yin, 1, 20), by(Side::yang, 2, 4), by(Side::yin, 3, 30),
                                     by(Side::yang, 4, 5), by(Side::yin, 5, 40)}};
    CHECK(deciding_moments(review) == std::vector{review.mistakes[2], review.mistakes[3], review.mistakes[4]});

    const Review level{.leads = {0, -6, -6, -26, -26, -40},
                       .mistakes = {by(Side::yin, 1, 6), by(Side::yin, 3, 6), by(Side::yin, 5, 6)}};
    CHECK(deciding_moments(level) == std::vector{level.mistakes[1], level.mistakes[2]});

    Review missed_twice = review;
    missed_twice.mistakes[2].better = review.mistakes[4].better;
    CHECK(deciding_moments(missed_twice) == std::vector{review.mistakes[0], review.mistakes[3], review.mistakes[4]});
}
