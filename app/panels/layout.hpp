#pragma once

#include "core/geometry.hpp"
#include "scene/vectors.hpp"

namespace tlg {

/// The panels fit a window of this many points, and need no more.
inline constexpr vec2 smallest_layout{1024, 640};

/// Where everything goes in the window.
struct Layout {
    Rect top_bar;
    /// The lasting notice. Empty without one.
    Rect trouble;
    /// What the main boards may take: the 3D view, or the flat boards when they are large.
    Rect main;
    /// The 3D view, and the part of it that is free of captions and controls. Empty if there is no room for it.
    Rect stage;
    Rect frame;
    ByFloor<Rect> flats;
    ByFloor<Rect> flat_captions;
    Rect legend;

    Rect caption;
    /// Over the board for a result, and under it while counting or setting up.
    Rect result;
    Rect task;
    Rect review;
    Rect view_controls;
    Rect status;
    Rect side_panel;
};

struct LayoutNeeds {
    Geometry geometry{};
    bool large_flat_boards = false;
    bool trouble = false;
    bool result = false;
    bool task = false;
    bool review = false;
};

Layout lay_out(vec2 window, float scale, const LayoutNeeds& needs);

/// The scale for the panels: the display's and the user's together, but no more than the window has room for.
float interface_scale(vec2 window, float display_scale, int percent);

} // namespace tlg
