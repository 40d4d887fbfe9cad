#include "session/inspection.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// A space that the group shares with others of its side is an eye only while each of them has two, or else the
/// capture of one would open it.
Bitboard eyes_of(const Board& board, Side side, const Bitboard& group, const Bitboard& dead) {
    const Bitboard& own = board.stones(side);
    const Bitboard enemies = board.stones(opponent(side)) - dead;
    const int largest = board.geometry().points().count() / 4;
    Bitboard walled_in;
    Bitboard its_own;
    for_each_region(board.geometry().points() - own, [&](const Bitboard& space) {
        if (!space.meets(enemies) && space.count() <= largest) {
            walled_in |= space;
            its_own |= group.covers(space.adjacent() & own) ? space : Bitboard{};
        }
    });
    for (Bitboard before; before != walled_in;) {
        before = walled_in;
        for_each_region(own, [&](const Bitboard& wall) {
            const Bitboard spaces = flood(wall.adjacent(), walled_in);
            if (spaces.any() && flood(Bitboard{*spaces.begin()}, spaces) == spaces) {
                walled_in -= spaces;
            }
        });
    }
    return its_own | flood(group.adjacent(), walled_in);
}

/// The part of `group` that `stone` is joined to without the link to its twin.
Bitboard part_without_link(const Bitboard& group, Point stone) {
    const Bitboard stack = Bitboard{stone} | Bitboard{stone.twin()};
    Bitboard part{stone};
    for (Bitboard before; before != part;) {
        before = part;
        for (const Floor floor : both_floors) {
            part |= flood((part | (part - stack).twins()).on(floor), group.on(floor));
        }
    }
    return part;
}

Bitboard sole_stacks_of(const Bitboard& group) {
    Bitboard feet;
    for (const Point foot : (group & group.twins()).on(Floor::wood)) {
        if (const Bitboard part = part_without_link(group, foot); part.count() > 1 && (group - part).count() > 1) {
            feet.insert(foot);
        }
    }
    return feet | feet.twins();
}

} // namespace

Inspection inspection_of(const Board& board, Point point, const Bitboard& dead) {
    const Side side = board.at(point).value_or(Side::yin);
    const Bitboard group = board.group_at(point);
    return {side,
            group,
            board.liberties(group),
            group.adjacent() & board.stones(opponent(side)),
            eyes_of(board, side, group, dead),
            sole_stacks_of(group)};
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
