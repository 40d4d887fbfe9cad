#pragma once

#include "rules/board.hpp"

namespace tlg {

/// A Board in a bitboard of any width. The solver reads in the narrowest that fits, which is several times as fast.
template <class Set>
struct Stones {
    explicit Stones(const Board& board)
        : all{board.geometry().points()}, of{Set{board.stones(Side::yin)}, Set{board.stones(Side::yang)}} {}

    Set empty() const { return all - of[Side::yin] - of[Side::yang]; }
    Set liberties(const Set& group) const { return group.adjacent() & empty(); }
    /// The groups of `side` that have a point of `seeds`.
    Set groups_at(Side side, const Set& seeds) const { return flood(seeds, of[side]); }

    /// The groups of `side` that have no more than `most` liberties.
    Set short_of_liberties(Side side, int most) const {
        Set weak;
        for_each_region(of[side], [&](const Set& group) { weak |= liberties(group).count() <= most ? group : Set{}; });
        return weak;
    }

    std::uint64_t hash() const { return of[Side::yang].hash(Set{}.hash(of[Side::yin].hash(1))); }

    Set all;
    BySide<Set> of;
};

} // namespace tlg
