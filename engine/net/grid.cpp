#include "net/grid.hpp"

namespace tlg {

Grid::Grid(Geometry geometry) {
    spots_.fill(static_cast<Spot>(geometry.points().count()));
    for (const Point point : geometry.points()) {
        spots_[cell_of(point)] = static_cast<Spot>(cells_.size());
        cells_.push_back(cell_of(point));
        const auto margin = [&](int line) {
            return static_cast<std::uint8_t>(std::min(line, geometry.size - 1 - line));
        };
        const auto [least, most] = std::minmax({margin(point.column()), margin(point.row())});
        margins_.push_back({least, most});
    }
    for (const Cell cell : cells_) {
        const Cell left = cell - cell_column;
        const Cell right = cell + cell_column;
        links_.push_back({
            .sides = {spot(left), spot(right), spot(cell - cell_row), spot(cell + cell_row)},
            .diagonals = {spot(left - cell_row), spot(left + cell_row), spot(right - cell_row), spot(right + cell_row)},
            .twin = spot(twin_of(cell)),
        });
    }
}

const Grid& Grid::of(Geometry geometry) {
    static const std::vector<Grid> grids = [] {
        std::vector<Grid> all;
        for (int size = min_size; size <= max_size; ++size) {
            all.push_back(Grid{{size, 1}});
            all.push_back(Grid{{size, 2}});
        }
        return all;
    }();
    return grids[static_cast<std::size_t>(2 * (geometry.size - min_size) + geometry.floors - 1)];
}

} // namespace tlg
