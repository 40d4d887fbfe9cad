#pragma once

#include "exercises/exercise.hpp"
#include "exercises/own_mistakes.hpp"

namespace tlg {

/// `puzzle` must outlive it.
std::unique_ptr<const Exercise> exercise_of(const tsumego::Puzzle& puzzle);
std::unique_ptr<const Exercise> exercise_of(std::string_view id, SecondChance chance);
/// `problem` must have a start_of_problem().
std::unique_ptr<const Exercise> exercise_of(Record problem, std::size_t place_in_file);

} // namespace tlg
