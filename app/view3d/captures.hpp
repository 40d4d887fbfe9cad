#pragma once

#include "render/painter.hpp"

namespace tlg {

/// Paints the stones that a capture is lifting off the board.
void paint_captures(const Painter& painter, const Motion& motion, const Camera& camera);

} // namespace tlg
