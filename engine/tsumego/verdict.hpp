#pragma once

#include "tsumego/puzzle.hpp"
#include "tsumego/reader.hpp"

/// What the player of a puzzle is told.
namespace tlg::tsumego {

enum class Ending : std::uint8_t {
    goes_on,
    solved,
    /// The solver could not tell whether the move is right. No puzzle that has been proved comes to this, or the next.
    unknown,
    /// It is proved wrong, but its refutation could not be played out.
    fails,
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
    /// The group can neither be captured nor get two eyes.
    seki,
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
Verdict judge(Reader& reader, const Puzzle& puzzle, const Sequence& moves);

/// The same for a lesson, which has words of its own, so a wrong move only `fails`. The side to play in `fight` answers
/// a right move with `written_reply`, if the lesson has one.
Verdict judge(Reader& reader, const Fight& fight, std::optional<Move> written_reply);

/// The liberties, eyes or stones that decide the puzzle, on a `board` that has come from it. It does not search.
Bitboard what_matters(const Puzzle& puzzle, const Board& board);

} // namespace tlg::tsumego
