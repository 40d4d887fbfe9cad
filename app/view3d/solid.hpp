#pragma once

#include "render/painter.hpp"

namespace tlg {

/// The group under inspection as one solid with its liberties and its enemies, among the ghosts of all else.
void paint_solid(const Painter& painter, const Inspection& inspection, const BoardScene& scene, const Camera& camera);

} // namespace tlg
