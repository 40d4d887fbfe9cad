#pragma once

#include "render/painter.hpp"

namespace tlg {

/// What joins the floors: a link for each stack, and where the floors lie close a pin under every other glass stone.
void paint_links(const Painter& painter, const BoardScene& scene, const Camera& camera);

/// From the point under the pointer to its twin.
void paint_plumb_line(const Painter& painter, Point point, const BoardScene& scene, const Camera& camera);

} // namespace tlg
