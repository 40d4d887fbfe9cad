#pragma once

#include "render/painter.hpp"

namespace tlg {

/// Paints the table and all that is on it. A `draft` is for a camera on the move without a GPU.
void paint_3d(Painter& painter, const BoardScene& scene, const Motion& motion, const Camera& camera, bool draft);

/// Paints what follows the pointer over that.
void paint_pointing_3d(Painter& painter, const BoardScene& scene, const Flash& flash, const Camera& camera);

} // namespace tlg
