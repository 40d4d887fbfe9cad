#pragma once

#include "tsumego/goal.hpp"

#include <array>
#include <limits>
#include <stop_token>
#include <vector>

namespace tlg::tsumego {

/// No goal gives its doer more moves than this.
inline constexpr int most_moves = 15;

/// The exact search. It tries every move that is not barred, and the defender's pass, and leaves out only what an
/// Estimate proves to be too slow. What it finds is kept for later questions.
class Prover {
public:
    explicit Prover(std::stop_token stop = {});

    /// Whether the doer reaches its goal against every defence.
    bool forces(const Fight& fight);
    /// Whether `side` has its way, as the doer or as the defender.
    bool wins(Side side, const Fight& fight) { return forces(fight) == (side == fight.goal.doer); }
    /// How many moves the doer needs, or one more than it has.
    int moves_needed(const Fight& fight);
    /// Every stone with which the side to play wins.
    Points winning_moves(const Fight& fight);

    /// Has it give up after this many more positions.
    void allow(std::uint64_t positions);
    /// It has been stopped, or has run out of positions. Its answers since then mean nothing.
    bool gave_up() const { return gave_up_; }
    std::uint64_t positions() const { return positions_; }

private:
    /// What is known of a position, for one goal.
    struct Entry {
        std::uint64_t key = 0;
        /// The doer wins with as many moves as this, and does not with as few as that.
        int enough = most_moves + 1;
        int too_few = 0;
        /// The move that settled it last.
        Points best;
    };

    bool search(const SmallBoard& board, int moves);
    std::optional<Points> winning_move(const SmallBoard& board, int moves, const Estimate& guess, Points remembered);
    Points worth_trying(const SmallBoard& board, int moves, const Estimate& guess) const;

    std::stop_token stop_;
    std::vector<Entry> table_;
    Goal goal_;
    std::uint64_t goal_key_ = 0;
    /// For each number of moves left, what last worked for each side.
    std::array<BySide<Points>, most_moves + 1> killers_{};
    std::uint64_t positions_ = 0;
    std::uint64_t limit_ = std::numeric_limits<std::uint64_t>::max();
    bool gave_up_ = false;
};

/// The one of `moves` with the most empty neighbours.
Points roomiest(const SmallBoard& board, Points moves);

} // namespace tlg::tsumego
