#pragma once

#include "render/painter.hpp"

namespace tlg {

/// Of things that stand round the board: those to paint before it, and those to paint after.
enum class Depth : bool { behind, in_front };

/// The bowl on each side of the board, with the prisoners that its side has taken. One that the edge of the view would
/// cut is left out.
void paint_bowls(const Painter& painter, const BoardScene& scene, const Motion& motion, const Camera& camera,
                 Depth depth);

} // namespace tlg
