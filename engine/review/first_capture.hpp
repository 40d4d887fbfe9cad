#pragma once

#include "review/advice.hpp"

namespace tlg {

/// The hint for a game that whoever captures first wins. It reads ataris and plays quick games, so it needs no
/// Analyser, and it has no worth in points. It is a pass only if no stone is legal.
Hint first_capture_hint(const Situation& situation);

} // namespace tlg
