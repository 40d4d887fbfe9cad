#pragma once

#include "tsumego/puzzle.hpp"

#include <stop_token>

/// What the player of a puzzle is told.
namespace tlg::tsumego {

enum class Ending : std::uint8_t {
    goes_on,
    solved,
    /// It would work with one move more than the task allows.
    too_slow,
    /// Yin's marked stones.
    captured,
    // These four are said of Yang's.
    gets_away,
    joined,
    lives,
    comes_in,
    kept_apart,
    /// Yin has played on one of the points that it was to enclose.
    filled,
};

struct Verdict {
    Ending ending = Ending::goes_on;
    /// Yang's reply to a right move, or the refutation of a wrong one to its end.
    Sequence line{};
    /// If it goes on, a right move after that reply.
    std::optional<Point> next{};
};

/// On the last of `moves`, which is Yin's. All are legal, and Yin's earlier ones were right.
Verdict judge(const Puzzle& puzzle, const Sequence& moves, const std::stop_token& stop = {});

/// The liberties, eyes or stones that decide the puzzle, on a `board` that has come from it. It does not search.
Bitboard what_matters(const Puzzle& puzzle, const Board& board);

} // namespace tlg::tsumego
