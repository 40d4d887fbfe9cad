#pragma once

#include "core/bitboard.hpp"

#include <span>

namespace tlg {

/// The shape of the board: 2 to 19 lines, on one floor or two.
struct Geometry {
    int size = 9;
    int floors = 2;

    constexpr bool valid() const { return size >= min_size && size <= max_size && (floors == 1 || floors == 2); }

    constexpr bool contains(int column, int row, int floor_number) const {
        return column >= 0 && column < size && row >= 0 && row < size && floor_number >= 1 && floor_number <= floors;
    }

    constexpr bool contains(Point point) const {
        return contains(point.column(), point.row(), number_of(point.floor()));
    }

    constexpr std::span<const Floor> each_floor() const {
        return std::span{both_floors}.first(static_cast<std::size_t>(floors));
    }

    const Bitboard& points() const;

    /// The dots of the grid, on every floor.
    Bitboard star_points() const;

    /// The most handicap stones that have a usual place, or 0.
    int max_handicap() const;

    /// The usual places on floor 1, as GTP lists them. Empty unless `stones` is from 2 to max_handicap().
    Bitboard handicap_points(int stones) const;

    friend constexpr bool operator==(Geometry, Geometry) = default;
};

} // namespace tlg
