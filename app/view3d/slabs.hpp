#pragma once

#include "render/painter.hpp"

/// The two floors as solid things, and the posts between them.
namespace tlg {

/// Of things that stand round the board: those to paint before it, and those to paint after.
enum class Depth : bool { behind, in_front };

void paint_wood(const Painter& painter, const Camera& camera, float light);
void paint_posts(const Painter& painter, const Camera& camera, Depth depth, float opacity);
void paint_glass(const Painter& painter, const Camera& camera, float opacity, float lines);

} // namespace tlg
