#include "net/groups.hpp"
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
        groups_.gather(board, census);
    }

    const Groups::Group* at(Point stone) const { return &groups_.of(cell_of(stone)); }

private:
    Groups groups_;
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
        return std::array{group.stones, group.liberties, group.sheltered, group.eyes};
    };
    CHECK(counts("A6"_pt) == std::array{6U, 2U, 2U, 2U});
    CHECK(counts("B3"_pt) == std::array{2U, 6U, 5U, 0U});
    CHECK(groups.at("A6"_pt)->rival == groups.at("A5"_pt));
    CHECK(groups.at("A5"_pt)->rival == nullptr);
    CHECK(groups.at("B3"_pt)->rival == nullptr);
}
