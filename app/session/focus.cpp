#include "session/focus.hpp"

#include "session/inspection.hpp"

namespace tlg {

std::optional<Side> Focus::adds() const {
    if (tool != Tool::add_yin && tool != Tool::add_yang) {
        return std::nullopt;
    }
    return tool == Tool::add_yin ? Side::yin : Side::yang;
}

void Focus::inspect(const Board& board, Point point) {
    const bool same_group = pinned && board.group_at(*pinned).contains(point);
    unconfirmed.reset();
    pinned = board.at(point) && !same_group ? std::optional{point} : std::nullopt;
}

void Focus::inspect_next(const Board& board, int direction) {
    if (pinned) {
        const std::vector<Point> tour = tour_of_groups(board);
        const std::size_t step = direction > 0 ? 1 : tour.size() - 1;
        pinned = tour[(place_in(tour, board, *pinned) + step) % tour.size()];
    }
}

} // namespace tlg
