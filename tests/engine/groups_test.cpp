#include "net/groups.hpp"
#include "net/ladders.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

using namespace tlg;

namespace {

class Gathered {
public:
    explicit Gathered(std::string_view diagram) {
        const PlayoutBoard board{from_diagram(diagram).board(), Side::yin};
        Census census;
        census.take(board);
        spaces_.find(board, census);
        groups_.gather(board, census, spaces_);
        ladders_.read(board, census);
    }

    const Groups::Group* at(Point stone) const { return &groups_.of(cell_of(stone)); }
    unsigned half_eyes_at(Point point) const { return spaces_.at(cell_of(point))->half_eyes; }
    const EyeSpaces& spaces() const { return spaces_; }
    const Ladders& ladders() const { return ladders_; }

private:
    EyeSpaces spaces_;
    Groups groups_;
    Ladders ladders_;
};

} // namespace

TEST_CASE("chains make a group only where one move cannot cut them") {
    const Gathered flat{R"(
        X . X O . .
        O X O . . .
        . . . . . .
        X . . . . .
        . X . X . .
        . . . . . .)"};
    CHECK(flat.at("A3"_pt) == flat.at("B2"_pt)); // Two liberties in common.
    CHECK(flat.at("B2"_pt) != flat.at("D2"_pt)); // One, where a stone could stand.
    CHECK(flat.at("A6"_pt) == flat.at("C6"_pt)); // One, where none could.
    CHECK(flat.at("C5"_pt) != flat.at("D6"_pt));

    const Gathered tall{R"(
        X . .   . X .
        . . .   . . .
        . X .   . . .)"};
    CHECK(tall.at("A3:1"_pt) == tall.at("B3:2"_pt));
    CHECK(tall.at("A3:1"_pt) != tall.at("B1:1"_pt));
}

TEST_CASE("a group counts each liberty and eye once, and races the largest neighbour that may die") {
    const Gathered groups{R"(
        . X . X O . .
        X X X X O . .
        O O O O . . .
        . . . . . . .
        . X . . . . .
        . . X . . . .
        . . . . . . .)"};
    const auto counts = [&](Point stone) {
        const Groups::Group& group = *groups.at(stone);
        return std::array{group.stones, group.liberties, group.sheltered, group.eyes()};
    };
    CHECK(counts("A6"_pt) == std::array{6U, 2U, 2U, 2U});
    CHECK(counts("B3"_pt) == std::array{2U, 6U, 5U, 0U});
    CHECK(groups.at("A6"_pt)->rival == groups.at("A5"_pt));
    CHECK(groups.at("A5"_pt)->rival == nullptr);
    CHECK(groups.at("B3"_pt)->rival == nullptr);
}

TEST_CASE("an eye space is worth two eyes if it can surely be divided, and still counts with a prisoner in it") {
    const Gathered shapes{R"(
        . . . X . . . . X
        X X X X X X X X X
        . O . X O O O O O
        X X X X O . . O .
        O O O O O . . O O
        . . . . O O O O .
        . X X . . . . . .
        . . X X . X . . .
        . . . . . . . . .)"};
    CHECK(shapes.half_eyes_at("A9"_pt) == 3);
    CHECK(shapes.spaces().divides(cell_of("B9"_pt)));
    CHECK(!shapes.spaces().divides(cell_of("A9"_pt)));
    CHECK(shapes.half_eyes_at("E9"_pt) == 4);
    CHECK(shapes.half_eyes_at("A7"_pt) == 2);
    CHECK(shapes.spaces().at(cell_of("B7"_pt))->liberties() == 2);
    CHECK(shapes.half_eyes_at("F6"_pt) == 2);
    CHECK(shapes.spaces().at(cell_of("F6"_pt))->liberties() == 5);
}

TEST_CASE("an eye is false if a chain round it has no other, and needs a lid on two floors") {
    const Gathered flat{R"(
        . X O . X . X
        X O O . X X .
        O O . . . . .
        . . . . . . .
        . . . . . . .
        X X . . . . .
        . X . . . . O)"};
    CHECK(flat.half_eyes_at("A7"_pt) == 0);
    CHECK(flat.half_eyes_at("F7"_pt) == 1);
    CHECK(flat.half_eyes_at("A1"_pt) == 2);

    const Gathered tall{R"(
        . X . . X .   X X . . X .
        X X . . X X   X X . . . .
        . . . . . .   . . . . . .
        . . . . . .   . . . . . .
        . . . . . .   . . . . . .
        . . . . . .   . . . . . O)"};
    CHECK(tall.at("B6:1"_pt)->eyes() == 1);
    CHECK(tall.at("E6:1"_pt)->eyes() == 0);
}

TEST_CASE("a race counts the liberties in common, and a large eye for the moves that fill it") {
    const Gathered race{R"(
        . . X . O . . . .
        . . X . O . . . .
        X X X O O . . . .
        X X X O . . . . .
        O O O O . . . . .
        X X X X X X X X X
        . . . . . . . . .
        . . . . . . . . O
        O O O O O O O O O)"};
    const Groups::Group& corner = *race.at("C9"_pt);
    CHECK(corner.rival == race.at("E9"_pt));
    CHECK(std::array{corner.liberties, corner.shared, corner.widest_eye, corner.breath} == std::array{5U, 2U, 4U, 7U});
}

TEST_CASE("the network is told which atari starts a ladder, unless a stone stands in its way") {
    const auto effects = [](char breaker) {
        std::string diagram = R"(
            . . . . . . .
            . X X . . . .
            X O . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . ? .
            . . . . . . .)";
        std::ranges::replace(diagram, '?', breaker);
        const Gathered gathered{diagram};
        return std::array{gathered.ladders().effects(cell_of("B4"_pt)), gathered.ladders().effects(cell_of("C5"_pt))};
    };
    CHECK(effects('.')[0] == Ladders::catches);
    CHECK(effects('O') == std::array{0U, 0U});
}
