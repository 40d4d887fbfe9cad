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

Bitboard liberties_at(const Position& position, Point point) {
    return position.board().liberties(position.board().group_at(point));
}

} // namespace

TEST_CASE("a lone stone has five, four or three liberties, and a stack eight") {
    const Position position = from_diagram(R"(
        . . . . X   . . . . .
        . . . . .   . . . X .
        . . . . .   . . . . .
        . O . . .   . O . . .
        . . . . .   . . . X .)");
    CHECK(liberties_at(position, "D4:2"_pt) == "C4:2 E4:2 D3:2 D5:2 D4:1"_pts);
    CHECK(liberties_at(position, "D1:2"_pt).count() == 4);
    CHECK(liberties_at(position, "E5:1"_pt).count() == 3);
    CHECK(liberties_at(position, "B2:1"_pt).count() == 8);
    CHECK(position.board().stacks(yang) == "B2:1 B2:2"_pts);
}

TEST_CASE("a red stone above frees a ringed white pair") {
    Position position = from_diagram(signature, yang);
    CHECK(liberties_at(position, "B3:1"_pt) == "C3:2"_pts);
    REQUIRE(position.play({yang, "C3:2"_pt}));
    CHECK(liberties_at(position, "B3:1"_pt) == "C4:2 D3:2 C2:2"_pts);
}

TEST_CASE("a blue stone above captures a ringed white pair") {
    Position position = from_diagram(signature);
    CHECK(position.board().in_atari() == "B3:1 C3:1"_pts);
    CHECK(position.play({yin, "C3:2"_pt}).value() == "B3:1 C3:1"_pts);
    CHECK(position.board().stones(yang).none());
    CHECK(position.now().prisoners(yin) == 2);
}

TEST_CASE("an illegal move gives its reason and changes nothing") {
    Position position = from_diagram(R"(
        . . .   . . .
        X . .   . . .
        . X .   X . .)",
                                     yang);
    const Board before = position.board();
    CHECK(position.play({yang, "A1:1"_pt}).error() == Illegal::suicide);
    CHECK(position.play({yang, "A1:2"_pt}).error() == Illegal::occupied);
    CHECK(position.board() == before);
    CHECK(position.to_play() == yang);
}

TEST_CASE("a ko can stand upright, and a pass does not lift its ban") {
    Position position = from_diagram(R"(
        . . . .   . . . .
        . . . .   . . . .
        X . . .   O . . .
        O X . .   . O . .)");
    REQUIRE(position.play({yin, "A1:2"_pt}).value() == "A1:1"_pts);
    CHECK(position.ko_bans(yang) == "A1:1"_pts);

    REQUIRE(position.play({yang, std::nullopt}));
    REQUIRE(position.play({yin, std::nullopt}));
    CHECK(position.check({yang, "A1:1"_pt}).error() == Illegal::ko);

    REQUIRE(position.play({yang, "D4:1"_pt}));
    REQUIRE(position.play({yin, "D4:2"_pt}));
    CHECK(position.play({yang, "A1:1"_pt}).value() == "A1:2"_pts);
}

TEST_CASE("copying Yin on the twin point loses the copy") {
    const Game game = game_of("D4:1 D4:2 C4:2 C4:1 E4:2 E4:1 D3:2 D3:1 D5:2");
    CHECK(game.position().last_captured()[yang] == "D4:2"_pts);
}

TEST_CASE("a ring on one floor encloses nothing until it has a lid") {
    Position position = from_diagram(R"(
        . X . O   . . . .
        X . X .   . . . .
        . X . .   . . . .
        . . . .   . . . .)");
    CHECK(count_area(position.board()).territory[yin].none());
    REQUIRE(position.play({yin, "B3:2"_pt}));
    CHECK(count_area(position.board()).territory[yin] == "B3:1"_pts);
}

TEST_CASE("dead stones count as the other side's territory, and Yang adds komi and the handicap") {
    const Position position = from_diagram(R"(
        . X O .   . X O .
        O X O .   . X O .
        . X O .   . X O .
        . X O .   . X O .)");
    CHECK(count_area(position.board()).area(yin) == 8);

    const Score score = count_area(position.board(), "A3:1"_pts, 0.5, 2);
    CHECK(score.area(yin) == 16);
    CHECK(score.total(yang) == 18.5);
    CHECK(format_result(result_of(score)) == "W+2.5");
    CHECK(format_result(result_of(count_area(position.board(), "A3:1"_pts))) == "0");
}

TEST_CASE("one floor is classic Go") {
    Position position = from_diagram(R"(
        . X .
        X O .
        . X .)");
    CHECK(position.play({yin, "C2"_pt}).value() == "B2"_pts);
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
