#pragma once

#include "core/geometry.hpp"
#include "search/search.hpp"

namespace tlg {

/// What a level may spend on a move. Level 1 does not read, and plays what looks natural. The next four do so
/// now and then.
Budget budget_of(int level, Geometry geometry);

/// Only the strongest level takes more than one.
int threads_of(int level);

} // namespace tlg
