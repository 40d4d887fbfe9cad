#pragma once

#include "tsumego/verdict.hpp"

#include <string>

namespace tlg::text {

/// "Capturing race".
const std::string& name(tsumego::Theme theme);

/// What the player is asked to do.
std::string task_of(const tsumego::Puzzle& puzzle);

/// What has come of a wrong move, with `board` at the end of its refutation. Empty for a right one.
std::string describe(tsumego::Ending ending, const tsumego::Puzzle& puzzle, const Board& board);

} // namespace tlg::text
