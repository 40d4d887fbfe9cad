#pragma once

#include "play/play.hpp"
#include "tutorial/exercise.hpp"

namespace tlg {

/// A word of advice during an exercise that is a whole game. It can be empty.
std::string coaching(const Exercise& exercise, const Play& play);

} // namespace tlg
