#include "rules/board.hpp"

#include <cassert>

namespace tlg {

std::optional<Side> Board::at(Point point) const {
    for (const Side side : both_sides) {
        if (stones_[side].contains(point)) {
            return side;
        }
    }
    return std::nullopt;
}

Bitboard Board::group_at(Point point) const {
    const auto side = at(point);
    return side ? flood(Bitboard{point}, stones_[*side]) : Bitboard{};
}

Bitboard Board::with_liberties(int count) const {
    Bitboard result;
    for (const Side side : both_sides) {
        for_each_region(stones_[side], [&](const Bitboard& group) {
            if (liberties(group).count() == count) {
                result |= group;
            }
        });
    }
    return result;
}

BySide<Bitboard> Board::place(Side side, Point point) {
    assert(geometry_.contains(point));
    const Side enemy = opponent(side);
    const Bitboard stone{point};
    stones_[enemy].erase(point);
    stones_[side].insert(point);

    BySide<Bitboard> removed;
    removed[enemy] = smothered(stones_[enemy], empty_points(), stone.adjacent());
    stones_[enemy] -= removed[enemy];
    removed[side] = smothered(stones_[side], empty_points(), stone);
    stones_[side] -= removed[side];
    return removed;
}

void Board::set_up(const Setup& setup) {
    for (const Side side : both_sides) {
        stones_[side] -= setup.cleared;
    }
    for (const Side side : both_sides) {
        stones_[side] |= setup.added[side] & geometry_.points();
        stones_[opponent(side)] -= setup.added[side];
    }
}

} // namespace tlg
