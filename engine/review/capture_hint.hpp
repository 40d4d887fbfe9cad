#pragma once

#include "review/advice.hpp"

namespace tlg {

/// The hint in a capture game. It has no worth in points.
Hint capture_hint(const Situation& situation);

} // namespace tlg
