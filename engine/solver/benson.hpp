#pragma once

#include "solver/stones.hpp"

namespace tlg {

/// Benson's test, over five neighbours: the stones of `side` that cannot be captured even if it passes for ever.
/// The groups in `granted` are taken to pass it, and no region with a point of `spoiled` is an eye.
template <class Set>
Set unconditionally_alive(const Stones<Set>& stones, Side side, const Set& granted = {}, const Set& spoiled = {}) {
    const Set empty = stones.empty();
    const Set rest = stones.all - stones.of[side];
    // A region with an empty point that our stones do not touch gives the opponent room, and is no eye.
    Set eyes = rest - flood((empty - stones.of[side].adjacent()) | spoiled, rest);
    Set living = flood(eyes.adjacent(), stones.of[side] - granted);
    for (Set lost = stones.of[side] - granted - living;; living -= lost) {
        eyes -= flood(lost.adjacent(), eyes);
        lost = {};
        for_each_region(living, [&](const Set& group) {
            const Set reach = group.adjacent();
            const Set own_eyes = flood(reach & empty, eyes) - flood(empty - reach, eyes);
            const bool two = own_eyes.any() && flood(Set{*own_eyes.begin()}, own_eyes) != own_eyes;
            lost |= two ? Set{} : group;
        });
        if (lost.none()) {
            return living | granted;
        }
    }
}

inline Bitboard unconditionally_alive(const Board& board, Side side) {
    return unconditionally_alive(Stones<Bitboard>{board}, side);
}

} // namespace tlg
