#pragma once

#include "render/painter.hpp"

namespace tlg {

/// Paints one floor from straight above, with the other floor's stones as dots.
/// With no other view of the other floor, it is `alone`, and also rings the dot of a last move there.
void paint_flat(Painter& painter, const BoardScene& scene, Floor floor, const Camera& camera, bool alone);

} // namespace tlg
