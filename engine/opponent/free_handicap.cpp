#include "opponent/free_handicap.hpp"

#include <algorithm>

namespace tlg {

Bitboard free_handicap(Geometry geometry, int stones) {
    Bitboard placed = geometry.handicap_points(std::min(stones, geometry.max_handicap()));
    while (placed.count() < std::min(stones, geometry.points().count() - 1)) {
        // The rest go where there is most room: far from the others, and clear of the edge.
        const auto room = [&](Point point) {
            const int line = std::min(
                {point.column(), point.row(), geometry.size - 1 - point.column(), geometry.size - 1 - point.row()});
            int nearest = line < 2 ? line + 1 : max_size * max_size;
            for (const Point stone : placed) {
                const int across = stone.column() - point.column();
                const int along = stone.row() - point.row();
                nearest = std::min(nearest, across * across + along * along + (stone.floor() == point.floor() ? 0 : 1));
            }
            return nearest;
        };
        const Bitboard free = geometry.points() - placed;
        Point best = *free.begin();
        int most_room = 0;
        for (const Point point : free) {
            if (const int here = room(point); here > most_room) {
                best = point;
                most_room = here;
            }
        }
        placed.insert(best);
    }
    return placed;
}

} // namespace tlg
