#pragma once

#include "search/situation.hpp"
#include "sgf/review_notes.hpp"
#include "tsumego/puzzle.hpp"

#include <variant>

/// The questions that the computer can be asked. They are plain data, so that a thread or a web worker can answer them.
namespace tlg::request {

/// It is answered even after a request to stop, since that is also how the computer is told to move now.
struct Move {
    Situation situation;
    int rating = 0;
    /// What the clock allows.
    double most_seconds = std::numeric_limits<double>::infinity();
};

/// A move for either side, to finish the players' game for them.
struct FinishingMove {
    Situation situation;
};

/// A move in the fight over whether `stones` can be captured.
struct TrialMove {
    Situation situation;
    Bitboard stones;
};

/// The referee's judgement of the groups, and once the game has `ended` its count.
struct Count {
    Situation situation;
    bool ended = true;
};

struct Advice {
    Situation situation;
    /// Otherwise only the estimate is wanted.
    bool with_hints = false;
};

struct Analysis {
    Situation situation;
};

struct Review {
    /// With the whole game behind it.
    Situation end;
};

/// What the coach has to say of the move that led to `situation`.
struct Remark {
    Situation situation;
    bool checks_the_move = false;
    bool checks_for_the_end = false;
};

/// How good `tried` is, in place of the mistake that was `played`.
struct Attempt {
    Situation before;
    std::optional<Point> played;
    Mistake mistake;
    std::optional<Point> tried;
};

struct PuzzleVerdict {
    tsumego::Puzzle puzzle;
    Sequence moves;
};

struct LessonVerdict {
    /// After the learner's move.
    Situation situation;
    /// With the moves that its doer has left.
    Goal goal;
    std::optional<tlg::Move> written_reply;
};

} // namespace tlg::request

namespace tlg {

using Request = std::variant<request::Move, request::FinishingMove, request::TrialMove, request::Count, request::Advice,
                             request::Analysis, request::Review, request::Remark, request::Attempt,
                             request::PuzzleVerdict, request::LessonVerdict>;

} // namespace tlg
