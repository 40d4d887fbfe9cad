#pragma once

#include "sgf/problem.hpp"
#include "sgf/properties.hpp"

#include <optional>

namespace tlg {

/// Rewrites the root's komi as a plain number of points, however a server or a person spelled it.
/// Returns the repair, if one was needed.
std::optional<Problem> repair_komi(Properties& root);

} // namespace tlg
