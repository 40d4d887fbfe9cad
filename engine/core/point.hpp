#pragma once

#include "core/side.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace tlg {

inline constexpr int min_size = 2;
inline constexpr int max_size = 19;

/// A place on either floor. Its index is its bit in a Bitboard, whatever the size of the board.
class Point {
public:
    /// The spare column keeps a sideways shift from wrapping round to the next row.
    static constexpr int row_stride = max_size + 1;
    /// A whole number of words, so that changing floors moves words and shifts nothing.
    static constexpr int floor_stride = 384;

    /// Columns count from the left and rows from the near edge, both from 0.
    constexpr Point(int column, int row, Floor floor)
        : Point{column + row * row_stride + (floor == Floor::glass ? floor_stride : 0)} {}

    static constexpr Point from_index(int index) { return Point{index}; }

    constexpr int index() const { return index_; }
    constexpr int column() const { return index_ % floor_stride % row_stride; }
    constexpr int row() const { return index_ % floor_stride / row_stride; }
    constexpr Floor floor() const { return index_ < floor_stride ? Floor::wood : Floor::glass; }
    constexpr Point on(Floor floor) const { return {column(), row(), floor}; }
    constexpr Point twin() const { return on(other(floor())); }

    friend constexpr bool operator==(Point, Point) = default;

private:
    constexpr explicit Point(int index) : index_{static_cast<std::uint16_t>(index)} {}

    std::uint16_t index_;
};

/// A turn: a stone, or a pass when there is no point.
struct Move {
    Side side = Side::yin;
    std::optional<Point> point;

    friend constexpr bool operator==(const Move&, const Move&) = default;
};

/// Turns that the sides take one after the other. None is a pass.
using Sequence = std::vector<std::optional<Point>>;

} // namespace tlg
