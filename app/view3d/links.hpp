#pragma once

#include "render/painter.hpp"

namespace tlg {

/// The threads between the floors: one for each stack, and a plumb line from the pointer to its twin.
void paint_links(const Painter& painter, const BoardScene& scene, const Camera& camera);

} // namespace tlg
