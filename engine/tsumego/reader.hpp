#pragma once

#include "solver/solver.hpp"

#include <unordered_map>

/// Puzzles: how they are judged, proved and found. Lessons are judged in the same way. See
/// docs/developing/exercises.md.
namespace tlg::tsumego {

/// All that a player waits for after one move.
inline constexpr std::int64_t positions_for_a_verdict = 1'000'000;

/// Puts questions to the Solver, and remembers the answers. Each question has a budget of its own, so until the
/// reader is exhausted no answer depends on what was asked before.
class Reader {
public:
    explicit Reader(std::int64_t budget = positions_for_a_verdict, std::stop_token stop = {})
        : budget_{budget}, stop_{std::move(stop)} {}

    /// A goal with no limit on moves is refuted by a proof of its opposite too, and the line is then that proof's.
    const Reading& read(const Fight& fight);
    /// Whether that is proved. False does not mean that the other side wins.
    bool wins(Side side, const Fight& fight) { return read(fight).winner == side; }
    /// The fewest moves that are proved to be enough for the doer, up to the goal's own limit.
    std::optional<int> moves_needed(const Fight& fight);
    /// The stones with which the side to play wins. It stops at one more than `most`. None if one is not known.
    std::optional<Bitboard> winning_moves(const Fight& fight, int most = std::numeric_limits<int>::max());

    /// It has been stopped, or has used its budget up.
    bool exhausted() const { return positions_ >= budget_ || stop_.stop_requested(); }
    std::int64_t positions() const { return positions_; }

private:
    Reading ask(const Fight& fight, std::int64_t most);
    Reading ask_both_ways(const Fight& fight);

    std::int64_t budget_;
    std::stop_token stop_;
    std::int64_t positions_ = 0;
    std::unordered_map<std::uint64_t, Reading> known_;
};

/// The other side's goal, which shuts this one out: two eyes for stones that are to be captured, and the reverse.
Goal opposite_of(const Goal& goal);

} // namespace tlg::tsumego
