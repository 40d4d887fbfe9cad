#pragma once

#include "panels/ui.hpp"

/// Driving the camera and pointing at the board, by mouse, touchpad, fingers and keys.
namespace tlg {

/// The keys for the camera and for the cursor on the board.
void steer(Ui& ui, Key key);

/// Hover, click, drag and wheel in the 3D view.
void steer_3d(Ui& ui, const Placement& placement);

/// Hover, click, pinch and drag on one flat board.
void steer_flat(Ui& ui, const Placement& placement, Floor floor);

/// A tap in the magnifier moves the aim.
void steer_magnifier(Ui& ui);

/// Pans each view that is zoomed in so far that `point` is out of it.
void bring_into_view(Ui& ui, Point point);

} // namespace tlg
