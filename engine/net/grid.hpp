#pragma once

#include "core/geometry.hpp"
#include "playout/cell.hpp"

#include <vector>

namespace tlg {

/// A point's number among those of its board, which is its row in all of the network's matrices.
using Spot = std::uint16_t;

inline constexpr std::size_t most_points = std::size_t{2} * max_size * max_size;

/// Room for a value for each point of any board, or for each two neighbours, and for one more.
template <class Value>
using PointList = SmallVector<Value, most_points + 1>;
template <class Value>
using LinkList = SmallVector<Value, 5 * most_points / 2>;

/// The points of a board numbered without gaps, and what lies round each.
class Grid {
public:
    /// A point that is off the board is numbered size().
    struct Links {
        std::array<Spot, 4> sides;
        std::array<Spot, 4> diagonals;
        Spot twin;
    };

    /// How many points lie between a point and the nearest edge, and the nearer of the two that cross that one.
    struct Margins {
        std::uint8_t least;
        std::uint8_t most;
    };

    static const Grid& of(Geometry geometry);

    std::size_t size() const { return cells_.size(); }
    std::span<const Cell> cells() const { return cells_; }
    Cell cell(std::size_t spot) const { return cells_[spot]; }
    Spot spot(Cell cell) const { return spots_[cell]; }
    std::span<const Links> links() const { return links_; }
    Margins margins(std::size_t spot) const { return margins_[spot]; }

private:
    explicit Grid(Geometry geometry);

    std::vector<Cell> cells_;
    std::vector<Links> links_;
    std::vector<Margins> margins_;
    ByCell<Spot> spots_{};
};

} // namespace tlg
