#pragma once

#include "core/random.hpp"
#include "search/analyser.hpp"
#include "tsumego/puzzle.hpp"

namespace tlg::tsumego {

/// Has the computer try the puzzle at each of a ladder of strengths. Each failure adds to the difficulty, which is on
/// about the scale of the ratings. It is told where the fight is, and otherwise plays as it would in a game.
/// The puzzle must have been proved.
/// None if even the strongest never solves it, which shows that the task is not worth doing in the game.
std::optional<int> measure_difficulty(Analyser& analyser, const Puzzle& puzzle, Random& random);

} // namespace tlg::tsumego
