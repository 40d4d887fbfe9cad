#pragma once

#include "tsumego/puzzle.hpp"

#include <string>

namespace tlg::text {

/// One sentence on why `moves` solve the puzzle. It is read off the board and the moves, never guessed.
std::string idea_of(const tsumego::Puzzle& puzzle, const Sequence& moves);

} // namespace tlg::text
