#pragma once

#include "game/game.hpp"

namespace tlg {

/// Empty space that one side has walled in on one floor, and what becomes of it on the other.
struct Enclosure {
    Side side = Side::yin;
    /// The floor on which the wall is whole.
    Floor floor = Floor::wood;
    /// On both floors.
    Bitboard region;
    /// The points of the other floor by which it leaks: empty ones that lead out, and enemy stones that touch it.
    Bitboard ways_out;

    friend bool operator==(const Enclosure&, const Enclosure&) = default;
};

/// The enclosure that the empty `point` lies in, if there is one. One floor has none, since nothing can leak there.
std::optional<Enclosure> enclosure_at(const Board& board, Point point);

/// The same among the stones that are not marked dead, and only if it leaks.
std::optional<Enclosure> leak_at(const Game& game, Point point);

} // namespace tlg
