#pragma once

#include "search/analyser.hpp"
#include "sgf/review_notes.hpp"

/// What a coach may have to say during a game. On one thread, the same position always gets the same answer.
namespace tlg {

/// What is wrong with the move that led to `after`, if it is a blunder. The review would say the same of it.
std::optional<Mistake> blunder_in(Analyser& analyser, const Situation& after, const std::stop_token& stop = {});

/// Why a pass would be too early.
struct EarlyPass {
    /// All that is still open, and the best of it.
    Bitboard open;
    Move best;
    /// What the pass gives up, in points.
    double cost = 0;
    Reason reason{};
};

/// For the side to play. None if the game is over, or if all that is left is worth less than a slip.
std::optional<EarlyPass> early_pass(Analyser& analyser, const Situation& situation, const std::stop_token& stop = {});

/// The neutral points, if they are all that is left to play and cannot change the winner. There may be none.
std::optional<Bitboard> last_neutral_points(Analyser& analyser, const Situation& situation,
                                            const std::stop_token& stop = {});

} // namespace tlg
