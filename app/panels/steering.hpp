#pragma once

#include "panels/ui.hpp"

/// Driving the camera and pointing at the board, by mouse, touchpad, fingers and keys.
namespace tlg {

/// The keys for the camera and for the cursor on the board.
void steer(Ui& ui, Key key);

/// Hover, click, drag and wheel in the 3D view.
void steer_3d(Ui& ui, const Placement& placement);

/// Hover and click on one flat board.
void steer_flat(Ui& ui, const Placement& placement, Floor floor);

/// `caption`, and if a finger has taken aim at a point that can be played, what to do next.
std::string with_aiming_hint(const Ui& ui, const std::string& caption);

} // namespace tlg
