#pragma once

#include "tsumego/small_board.hpp"

namespace tlg::tsumego {

/// Something that one side sets out to do within a number of its moves, and the other to prevent.
struct Goal {
    enum class Kind : std::uint8_t {
        /// Capture the marked group.
        capture,
        /// Make one group of the two that are marked.
        connect,
        /// Make the marked group pass Benson's test.
        live,
        /// Make territory of the marked points.
        enclose,
    };

    Kind kind = Kind::capture;
    Side doer = Side::yin;
    Points marked{};
    int moves = 1;
    /// Stones of the doer's that must not be captured first.
    Points guarded{};
    /// Where each side may not play.
    BySide<Points> barred{};

    bool reached(const SmallBoard& board) const;
    /// It never can be, because stones or points that it needs are gone.
    bool lost(const SmallBoard& board) const;

    /// The points where the fight is hottest: liberties, or the shortest ways to connect.
    Points vital_points(const SmallBoard& board) const;
};

/// What can be said of a goal without reading.
struct Estimate {
    /// The doer needs this many moves even if the other side never plays again.
    int fewest_moves = 1;
    /// If it has no more than those, each must be on one of these.
    Points vital;
    /// Whether that last holds. Otherwise they are only the first to try.
    bool binding = false;
};

/// For a goal that is neither reached nor lost, with `moves` left in place of its own.
Estimate estimate(const Goal& goal, const SmallBoard& board, int moves);

/// A goal at some moment of the play for it.
struct Fight {
    SmallBoard board;
    /// With the moves that the doer has left.
    Goal goal;

    bool doer_to_play() const { return board.to_play == goal.doer; }
    bool over() const { return goal.reached(board) || goal.lost(board); }
    /// The empty points that are open to the side to play. Some may be illegal.
    Points choices() const { return board.empty() - goal.barred[board.to_play]; }

    /// None if the move is illegal.
    std::optional<Fight> after(Points move) const;
    Fight after_pass() const;
    Fight within(int moves) const;
};

} // namespace tlg::tsumego
