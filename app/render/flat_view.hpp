#pragma once

#include "render/painter.hpp"

namespace tlg {

/// Paints one floor from straight above, with the other floor's stones as dots.
void paint_flat(Painter& painter, const BoardScene& scene, Floor floor, const Camera& camera);

} // namespace tlg
