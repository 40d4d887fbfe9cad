#pragma once

#include "rules/board.hpp"

/// Puzzles: their exact search, their proofs, and how they are found. See docs/puzzles.md.
namespace tlg::tsumego {

/// With a spare row and column, a floor of this many lines fits in a word.
inline constexpr int largest_size = 7;

/// A set of points on a small board. A move is a set of one point, and a pass is the empty set.
class Points {
public:
    constexpr Points() = default;
    constexpr explicit Points(Point point) {
        (point.floor() == Floor::wood ? wood_ : glass_) =
            Word{1} << (static_cast<unsigned>(point.column()) + stride * static_cast<unsigned>(point.row()));
    }
    constexpr explicit Points(const Bitboard& points) {
        for (const Point point : points) {
            *this |= Points{point};
        }
    }

    constexpr bool any() const { return (wood_ | glass_) != 0; }
    constexpr bool none() const { return !any(); }
    constexpr bool meets(Points other) const { return (*this & other).any(); }
    constexpr int count() const { return std::popcount(wood_) + std::popcount(glass_); }
    /// Quicker than counting.
    constexpr bool single() const { return any() && *this == first(); }

    constexpr Points first() const { return wood_ != 0 ? Points{lowest(wood_), 0} : Points{0, lowest(glass_)}; }
    constexpr Points on(Floor floor) const { return floor == Floor::wood ? Points{wood_, 0} : Points{0, glass_}; }
    constexpr Points twins() const { return {glass_, wood_}; }
    /// The members and every point one step from one. Steps off the board are included: mask the result.
    constexpr Points grown() const { return {spread(wood_) | glass_, spread(glass_) | wood_}; }

    /// The first member, if there is one.
    constexpr std::optional<Point> point() const {
        const auto bit = static_cast<unsigned>(std::countr_zero(wood_ != 0 ? wood_ : glass_));
        const Floor floor = wood_ != 0 ? Floor::wood : Floor::glass;
        return any() ? std::optional{Point{static_cast<int>(bit % stride), static_cast<int>(bit / stride), floor}}
                     : std::nullopt;
    }

    constexpr Bitboard bitboard() const {
        Bitboard points;
        for (Points rest = *this; const auto next = rest.point(); ++rest) {
            points.insert(*next);
        }
        return points;
    }

    /// Stirs the set into a running hash.
    constexpr std::uint64_t hash(std::uint64_t so_far) const { return stirred(stirred(so_far ^ wood_) ^ glass_); }

    // It is its own iterator, over sets of one point.
    constexpr Points begin() const { return *this; }
    static constexpr Points end() { return {}; }
    constexpr Points operator*() const { return first(); }
    constexpr Points& operator++() { return *this -= first(); }

    friend constexpr Points operator|(Points a, Points b) { return {a.wood_ | b.wood_, a.glass_ | b.glass_}; }
    friend constexpr Points operator&(Points a, Points b) { return {a.wood_ & b.wood_, a.glass_ & b.glass_}; }
    friend constexpr Points operator-(Points a, Points b) { return {a.wood_ & ~b.wood_, a.glass_ & ~b.glass_}; }
    constexpr Points& operator|=(Points other) { return *this = *this | other; }
    constexpr Points& operator-=(Points other) { return *this = *this - other; }
    friend constexpr bool operator==(Points, Points) = default;

private:
    using Word = std::uint64_t;
    static constexpr unsigned stride = largest_size + 1;

    constexpr Points(Word wood, Word glass) : wood_{wood}, glass_{glass} {}

    static constexpr Word lowest(Word word) { return word & (~word + 1); }
    static constexpr Word spread(Word word) { return word | word << 1U | word >> 1U | word << stride | word >> stride; }
    static constexpr Word stirred(Word word) {
        word = (word ^ word >> 30U) * 0xBF58476D1CE4E5B9U;
        word = (word ^ word >> 27U) * 0x94D049BB133111EBU;
        return word ^ word >> 31U;
    }

    Word wood_ = 0;
    Word glass_ = 0;
};

/// The points of `within` that are connected to a point of `seed`.
constexpr Points flood(Points seed, Points within) {
    Points reached = seed & within;
    for (Points before; reached != before;) {
        before = reached;
        reached = reached.grown() & within;
    }
    return reached;
}

/// Calls `visit` with each connected part of `within` that has a point of `seeds`.
template <class Visit>
constexpr void for_each_part(Points seeds, Points within, Visit visit) {
    for (seeds = seeds & within; seeds.any();) {
        const Points part = flood(seeds.first(), within);
        visit(part);
        seeds -= part;
    }
}

/// A position of up to `largest_size` lines, cheap to copy. Of all repetitions it bans only the retaking of a ko.
struct SmallBoard {
    SmallBoard() = default;
    SmallBoard(const Board& board, Side first);

    Points empty() const { return all - stones[Side::yin] - stones[Side::yang]; }
    Points liberties(Points group) const { return group.grown() & empty(); }
    /// The groups of `side` that have a point of `seeds`, and no more than `most` liberties.
    Points short_of_liberties(Side side, Points seeds, int most) const;
    /// Benson's test, as in solver/benson.hpp.
    Points alive(Side side) const;

    /// None if the move is illegal.
    std::optional<SmallBoard> after(Points move) const;
    SmallBoard after_pass() const;

    Points all;
    BySide<Points> stones;
    /// Where the side to play may not retake.
    Points ko;
    Side to_play = Side::yin;
};

} // namespace tlg::tsumego
