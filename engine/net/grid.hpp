#pragma once

#include "core/geometry.hpp"
#include "playout/cell.hpp"

#include <vector>

namespace tlg {

/// A point's number among those of its board, which is its row in all of the network's matrices.
using Spot = std::uint16_t;

/// The points of a board numbered without gaps, and what lies round each.
class Grid {
public:
    /// A point that is off the board is numbered size().
    struct Links {
        std::array<Spot, 4> sides;
        std::array<Spot, 4> diagonals;
        Spot twin;
    };

    static const Grid& of(Geometry geometry);

    std::size_t size() const { return cells_.size(); }
    std::span<const Cell> cells() const { return cells_; }
    Cell cell(std::size_t spot) const { return cells_[spot]; }
    Spot spot(Cell cell) const { return spots_[cell]; }
    const Links& links(std::size_t spot) const { return links_[spot]; }

private:
    explicit Grid(Geometry geometry);

    std::vector<Cell> cells_;
    std::vector<Links> links_;
    ByCell<Spot> spots_{};
};

} // namespace tlg
