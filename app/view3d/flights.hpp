#pragma once

#include "render/painter.hpp"

namespace tlg {

/// The stones of a capture on their way to the captor's bowl, and the ripples that they leave.
void paint_flights(const Painter& painter, const BoardScene& scene, const Motion& motion, const Camera& camera);

} // namespace tlg
