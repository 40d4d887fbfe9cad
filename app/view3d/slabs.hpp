#pragma once

#include "render/painter.hpp"

/// The table and the two floors as solid things.
namespace tlg {

void paint_tabletop(const Painter& painter, const Camera& camera, float light);
void paint_wood(const Painter& painter, const Camera& camera, float light);
void paint_glass(const Painter& painter, const Camera& camera, float opacity, float lines);

} // namespace tlg
