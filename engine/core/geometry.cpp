#include "core/geometry.hpp"

#include <cassert>

namespace tlg {
namespace {

std::array<std::array<Bitboard, 2>, max_size + 1> points_of_every_board() {
    std::array<std::array<Bitboard, 2>, max_size + 1> table{};
    Bitboard square;
    for (int size = 1; size <= max_size; ++size) {
        auto& [one_floor, two_floors] = table[static_cast<std::size_t>(size)];
        for (int line = 0; line < size; ++line) {
            square.insert({line, size - 1, Floor::wood});
            square.insert({size - 1, line, Floor::wood});
        }
        one_floor = square;
        two_floors = one_floor | one_floor.twins();
    }
    return table;
}

} // namespace

const Bitboard& Geometry::points() const {
    assert(valid());
    static const auto all_points = points_of_every_board();
    return all_points[static_cast<std::size_t>(size)][static_cast<std::size_t>(floors - 1)];
}

Bitboard Geometry::star_points() const {
    Bitboard stars = size < 7 ? Bitboard{} : handicap_points(size >= 15 ? max_handicap() : 4);
    if (size % 2 == 1 && size >= 5) {
        stars.insert({size / 2, size / 2, Floor::wood});
    }
    return (stars | stars.twins()) & points();
}

int Geometry::max_handicap() const {
    if (size < 5) {
        return 0;
    }
    return size % 2 == 1 && size > 7 ? 9 : 4;
}

Bitboard Geometry::handicap_points(int stones) const {
    if (stones < 2 || stones > max_handicap()) {
        return {};
    }
    const int low = size < 7 ? 1 : 2 + static_cast<int>(size >= 13);
    const int middle = size / 2;
    const int high = size - 1 - low;
    const std::array<std::array<int, 2>, 8> order{{{low, low},
                                                   {high, high},
                                                   {low, high},
                                                   {high, low},
                                                   {low, middle},
                                                   {high, middle},
                                                   {middle, low},
                                                   {middle, high}}};

    Bitboard result;
    if (stones >= 5 && stones % 2 == 1) {
        result.insert({middle, middle, Floor::wood});
    }
    for (const auto& [column, row] : order) {
        if (result.count() < stones) {
            result.insert({column, row, Floor::wood});
        }
    }
    return result;
}

} // namespace tlg
