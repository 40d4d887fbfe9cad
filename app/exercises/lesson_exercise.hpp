#pragma once

#include "exercises/exercise.hpp"

namespace tlg {

/// `lesson` must outlive it.
std::unique_ptr<const Exercise> exercise_of(const Lesson& lesson);

/// The stones that the lesson is about, as far as they are still there.
Bitboard targets_of(const Lesson& lesson, const Board& board);

/// The count as the board stands, where the lesson shows it.
std::optional<Score> running_score(const Lesson& lesson, const Game& game);

} // namespace tlg
