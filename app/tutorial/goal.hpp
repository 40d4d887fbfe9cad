#pragma once

#include "rules/game.hpp"

#include <optional>
#include <vector>

namespace tlg {

/// Something that one side sets out to do to some stones within a number of its moves, and the other to prevent.
struct Goal {
    enum class Kind : std::uint8_t {
        /// Capture any of the stones.
        capture,
        /// Make one group of them.
        connect,
        /// Make them safe for ever, by Benson's test.
        live,
    };

    Kind kind = Kind::capture;
    Side doer = Side::yin;
    Bitboard stones;
    int moves = 1;

    bool reached(const Board& board) const;
    /// The stones are gone, so that it never can be.
    bool lost(const Board& board) const;
    Goal within(int fewer) const { return {kind, doer, stones, fewer}; }
};

/// Whether the doer reaches `goal` against every defence, with `side` to play. The search is exact.
bool can_force(Game& game, const Goal& goal, Side side);

/// The move of `side` that settles things soonest, or holds out longest.
std::optional<Point> best_move(Game game, const Goal& goal, Side side);

/// A move by the doer that would reach the goal if it went unanswered, if there is one.
std::optional<Point> threat(Game game, const Goal& goal);

} // namespace tlg
