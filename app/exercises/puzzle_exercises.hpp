#pragma once

#include "exercises/exercise.hpp"
#include "exercises/own_mistakes.hpp"

namespace tlg {

/// `puzzle` must outlive it.
std::unique_ptr<const Exercise> exercise_of(const tsumego::Puzzle& puzzle);
std::unique_ptr<const Exercise> exercise_of(std::string_view id, SecondChance chance);

} // namespace tlg
