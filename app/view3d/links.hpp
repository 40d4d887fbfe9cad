#pragma once

#include "render/painter.hpp"

/// Lines across the gap. They are painted over both floors: one that passed behind a nearer stone would seem to hang
/// from it.
namespace tlg {

/// Paints the links of the stacks among one side's `stones`. Of many, only those that bear a group stay.
void paint_links(const Painter& painter, const Bitboard& stones, vec4 colour, const Camera& camera);

/// Paints a dashed line between `point` and its twin.
void paint_plumb_line(const Painter& painter, Point point, const BoardScene& scene, const Camera& camera);

} // namespace tlg
