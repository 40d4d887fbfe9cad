#pragma once

#include "exercises/lesson.hpp"
#include "game/game.hpp"

/// What the teacher says that depends on the board, and so cannot be written into a lesson.
namespace tlg {

/// Some words, which can be none, and the stones and points that they name.
struct Coaching {
    std::string words;
    Bitboard named{};
};

/// A word of advice during a lesson that is a whole game.
Coaching coaching(const Lesson& lesson, const Game& game);

/// Why the move that has just been played is wrong.
std::string correction_of(const Lesson& lesson, const Position& position);

/// How a game that is over went for the learner.
struct ReportCard {
    /// It counts as done, which a game that was lost after a fair try does too.
    bool passed = false;
    std::string words;
};

/// None while it goes on.
std::optional<ReportCard> report_card_of(const Lesson& lesson, const Game& game);

} // namespace tlg
