#pragma once

#include "core/geometry.hpp"

namespace tlg {

/// Stones put on or taken off the board outside the rules: a handicap, or a shape to study.
struct Setup {
    BySide<Bitboard> added;
    Bitboard cleared;
    std::optional<Side> to_play;

    bool changes_stones() const { return (added[Side::yin] | added[Side::yang] | cleared).any(); }
};

/// The groups among one side's `stones` that hold a point of `seeds` and touch no `empty` point.
template <class Set>
Set smothered(const Set& stones, const Set& empty, const Set& seeds) {
    // Only stones with no liberty of their own need following. A run of them lives if it touches one that has.
    const Set breathing = stones & empty.adjacent();
    const Set suspects = flood(seeds, stones - breathing);
    return suspects.none() ? suspects : suspects - flood(breathing.adjacent(), suspects);
}

/// The stones on both floors, and what placing one more does. It knows no history: see Position.
class Board {
public:
    explicit Board(Geometry geometry) : geometry_{geometry} {}

    Geometry geometry() const { return geometry_; }
    const Bitboard& stones(Side side) const { return stones_[side]; }
    Bitboard stones() const { return stones_[Side::yin] | stones_[Side::yang]; }
    Bitboard empty_points() const { return geometry_.points() - stones(); }
    std::optional<Side> at(Point point) const;

    /// The stones connected to the one at `point`, on either floor. Empty where there is no stone.
    Bitboard group_at(Point point) const;
    Bitboard liberties(const Bitboard& group) const { return group.adjacent() & empty_points(); }

    /// The stones of `side` whose twin point holds a stone of `side` too.
    Bitboard stacks(Side side) const { return stones_[side] & stones_[side].twins(); }

    /// The stones whose group has exactly `count` liberties.
    Bitboard with_liberties(int count) const;
    Bitboard in_atari() const { return with_liberties(1); }

    /// Puts a stone on `point` and returns the stones that then leave the board. Nothing is refused:
    /// the stone replaces any other, and a suicide removes its own group, as SGF has it.
    BySide<Bitboard> place(Side side, Point point);

    void set_up(const Setup& setup);

    std::uint64_t hash() const { return stones_[Side::yin].hash() ^ std::rotl(stones_[Side::yang].hash(), 21); }
    friend bool operator==(const Board&, const Board&) = default;

private:
    BySide<Bitboard> stones_;
    Geometry geometry_;
};

} // namespace tlg
