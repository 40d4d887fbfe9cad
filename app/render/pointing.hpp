#pragma once

#include "render/painter.hpp"

namespace tlg {

/// Paints what follows the pointer on one floor, over a finished picture.
void paint_pointing(Painter& painter, Floor floor, const BoardScene& scene, const Flash& flash, const Camera& camera);

} // namespace tlg
