#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace tlg;
using enum Side;

namespace {

constexpr std::string_view signature = R"(
    . . . . .   . . . . .
    . X X . .   . . . . .
    X O O X .   . X . . .
    . X X . .   . . . . .
    . . . . .   . . . . .)";

Bitboard liberties_at(const Game& game, Point point) {
    return game.board().liberties(game.board().group_at(point));
}

} // namespace

TEST_CASE("a lone stone has five, four or three liberties, and a stack eight") {
    const Game game = from_diagram(R"(
        . . . . X   . . . . .
        . . . . .   . . . X .
        . . . . .   . . . . .
        . O . . .   . O . . .
        . . . . .   . . . X .)");
    CHECK(liberties_at(game, "D4:2"_pt) == "C4:2 E4:2 D3:2 D5:2 D4:1"_pts);
    CHECK(liberties_at(game, "D1:2"_pt).count() == 4);
    CHECK(liberties_at(game, "E5:1"_pt).count() == 3);
    CHECK(liberties_at(game, "B2:1"_pt).count() == 8);
    CHECK(game.board().stacks(yang) == "B2:1 B2:2"_pts);
}

TEST_CASE("a red stone above frees a ringed white pair") {
    Game game = from_diagram(signature, yang);
    CHECK(liberties_at(game, "B3:1"_pt) == "C3:2"_pts);
    REQUIRE(game.play({yang, "C3:2"_pt}));
    CHECK(liberties_at(game, "B3:1"_pt) == "C4:2 D3:2 C2:2"_pts);
}

TEST_CASE("a blue stone above captures a ringed white pair") {
    Game game = from_diagram(signature);
    CHECK(game.board().in_atari() == "B3:1 C3:1"_pts);
    CHECK(game.play({yin, "C3:2"_pt}).value() == "B3:1 C3:1"_pts);
    CHECK(game.board().stones(yang).none());
    CHECK(game.position().prisoners(yin) == 2);
}

TEST_CASE("an illegal move gives its reason and changes nothing") {
    Game game = from_diagram(R"(
        . . .   . . .
        X . .   . . .
        . X .   X . .)",
                             yang);
    const Board before = game.board();
    CHECK(game.play({yang, "A1:1"_pt}).error() == Illegal::suicide);
    CHECK(game.play({yang, "A1:2"_pt}).error() == Illegal::occupied);
    CHECK(game.board() == before);
    CHECK(game.to_play() == yang);
}

TEST_CASE("a ko can stand upright, and a pass does not lift its ban") {
    Game game = from_diagram(R"(
        . . . .   . . . .
        . . . .   . . . .
        X . . .   O . . .
        O X . .   . O . .)");
    REQUIRE(game.play({yin, "A1:2"_pt}).value() == "A1:1"_pts);
    CHECK(game.ko_bans(yang) == "A1:1"_pts);

    REQUIRE(game.play({yang, std::nullopt}));
    REQUIRE(game.play({yin, std::nullopt}));
    CHECK(game.check({yang, "A1:1"_pt}).error() == Illegal::ko);

    REQUIRE(game.play({yang, "D4:1"_pt}));
    REQUIRE(game.play({yin, "D4:2"_pt}));
    CHECK(game.play({yang, "A1:1"_pt}).value() == "A1:2"_pts);
}

TEST_CASE("copying Yin on the twin point loses the copy") {
    const Play play = play_of("D4:1 D4:2 C4:2 C4:1 E4:2 E4:1 D3:2 D3:1 D5:2");
    CHECK(play.game().last_captured()[yang] == "D4:2"_pts);
}

TEST_CASE("a ring on one floor encloses nothing until it has a lid") {
    Game game = from_diagram(R"(
        . X . O   . . . .
        X . X .   . . . .
        . X . .   . . . .
        . . . .   . . . .)");
    CHECK(count_area(game.board()).territory[yin].none());
    REQUIRE(game.play({yin, "B3:2"_pt}));
    CHECK(count_area(game.board()).territory[yin] == "B3:1"_pts);
}

TEST_CASE("dead stones count as the other side's territory, and Yang adds komi and the handicap") {
    const Game game = from_diagram(R"(
        . X O .   . X O .
        O X O .   . X O .
        . X O .   . X O .
        . X O .   . X O .)");
    CHECK(count_area(game.board()).area(yin) == 8);

    const Score score = count_area(game.board(), "A3:1"_pts, 0.5, 2);
    CHECK(score.area(yin) == 16);
    CHECK(score.total(yang) == 18.5);
    CHECK(format_result(result_of(score)) == "W+2.5");
    CHECK(format_result(result_of(count_area(game.board(), "A3:1"_pts))) == "0");
}

TEST_CASE("one floor is classic Go") {
    Game game = from_diagram(R"(
        . X .
        X O .
        . X .)");
    CHECK(game.play({yin, "C2"_pt}).value() == "B2"_pts);
}

TEST_CASE("handicap stones stand on the star points of floor 1") {
    CHECK(Geometry{19, 2}.handicap_points(3) == "D4 Q16 D16"_pts);
    CHECK(Geometry{9, 2}.handicap_points(5) == "C3 G7 C7 G3 E5"_pts);
    CHECK(Geometry{9, 2}.handicap_points(10).none());
}

TEST_CASE("a name that is no point says why") {
    const Geometry board{9, 2};
    CHECK(parse_point("j9:2", board).value() == Point{8, 8, Floor::glass});
    CHECK(parse_point("I5", board).error() == BadPoint::letter_i);
    CHECK(parse_point("K5", board).error() == BadPoint::off_board);
    CHECK(parse_point("A0", board).error() == BadPoint::off_board);
    CHECK(parse_point("A1:3", board).error() == BadPoint::no_such_floor);
    for (const char* name : {"", "A", "5A", "A1:", "A1x", "A99999999999"}) {
        CHECK(parse_point(name, board).error() == BadPoint::malformed);
    }
}
