#include "search/life_and_death.hpp"

#include <cmath>

namespace tlg {
namespace {

/// The ownership from which a point counts as one side's.
constexpr float settled = 0.6F;

} // namespace

Bitboard Judgement::around_dead(const Board& board, Side side) const {
    const Bitboard stones = dead & board.stones(side);
    const Bitboard liberties = board.liberties(stones);
    // A group that is itself short of liberties has to connect before it can take one.
    const Bitboard short_of_them = board.with_liberties(2) & board.stones(opponent(side));
    return liberties | board.liberties(flood(liberties.adjacent(), short_of_them));
}

Judgement life_and_death(const Board& board, const Ownership& ownership, const Bitboard& shared) {
    Judgement judgement{.dead = {}, .unsettled = {}, .seki = {}, .shared = shared, .open = {}};
    const Bitboard empty = board.empty_points();
    BySide<Bitboard> held;
    for (const Point point : empty - shared) {
        if (const float yin = ownership.of(Side::yin, point); std::abs(yin) > settled) {
            held[yin > 0 ? Side::yin : Side::yang].insert(point);
        }
    }

    for (const Side side : both_sides) {
        for_each_region(board.stones(side), [&](const Bitboard& group) {
            const float safety = ownership.of(side, group);
            const bool dead = safety < 0;
            judgement.dead |= dead ? group : Bitboard{};
            held[dead ? opponent(side) : side] |= group;
            judgement.unsettled |= std::abs(safety) < settled ? group : Bitboard{};
        });
    }

    const Bitboard alive = board.stones() - judgement.dead;
    judgement.seki = flood(judgement.shared.adjacent(), alive & board.stones(Side::yin)) |
                     flood(judgement.shared.adjacent(), alive & board.stones(Side::yang));
    const Bitboard borders =
        (held[Side::yin] & held[Side::yang].adjacent()) | (held[Side::yang] & held[Side::yin].adjacent());
    const Bitboard unclaimed = empty - held[Side::yin] - held[Side::yang];
    // Where a dead stone touches the other area, it has to be captured before the border is there.
    const Bitboard in_the_way = flood(borders, judgement.dead);
    judgement.open = ((unclaimed | borders | (judgement.unsettled | in_the_way).adjacent()) & empty) - judgement.shared;
    return judgement;
}

} // namespace tlg
