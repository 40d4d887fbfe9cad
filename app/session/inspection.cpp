#include "session/inspection.hpp"

#include <algorithm>

namespace tlg {

Inspection inspection_of(const Board& board, Point point) {
    const Side side = board.at(point).value_or(Side::yin);
    const Bitboard group = board.group_at(point);
    return {side, group, board.liberties(group), group.adjacent() & board.stones(opponent(side))};
}

std::vector<Point> tour_of_groups(const Board& board) {
    std::vector<Bitboard> groups;
    for (const Side side : both_sides) {
        for_each_region(board.stones(side), [&](const Bitboard& group) { groups.push_back(group); });
    }
    std::ranges::stable_sort(groups, std::greater{}, &Bitboard::count);
    std::vector<Point> tour;
    std::ranges::transform(groups, std::back_inserter(tour), [](const Bitboard& group) { return *group.begin(); });
    return tour;
}

std::size_t place_in(const std::vector<Point>& tour, const Board& board, Point point) {
    const Bitboard group = board.group_at(point);
    return static_cast<std::size_t>(std::ranges::find(tour, *group.begin()) - tour.begin());
}

} // namespace tlg
