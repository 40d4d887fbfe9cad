#pragma once

#include "render/painter.hpp"

namespace tlg {

/// Paints the group under inspection, on ghosts of the part of each floor that it takes up.
void paint_close_up(Painter& painter, const Inspection& inspection, const BoardScene& scene, const Camera& camera);

} // namespace tlg
