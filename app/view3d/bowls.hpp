#pragma once

#include "view3d/slabs.hpp"

namespace tlg {

/// The bowl on each side of the board, with the prisoners that its side has taken.
void paint_bowls(const Painter& painter, const BoardScene& scene, const Camera& camera, Depth depth, float light);

} // namespace tlg
