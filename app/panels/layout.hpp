#pragma once

#include "core/geometry.hpp"
#include "scene/vectors.hpp"

namespace tlg {

/// In points. From this size on, the 3D view, both flat boards and every control are in view at once.
inline constexpr vec2 roomy_layout{1024, 640};
/// In points. The panels need the shorter side of a phone, upright or on its side.
inline constexpr int shortest_side = 390;

/// Where everything goes in the window. A part that has no room is empty.
///
/// Nothing that happens in a game changes it: whatever comes and goes is a card in the `panel`.
struct Layout {
    Rect top_bar;
    /// The lasting notice.
    Rect trouble;
    /// What the main boards may take: the 3D view, or the flat boards when they are large.
    Rect main;
    /// The 3D view, and the part of it that is free of captions and controls.
    Rect stage;
    Rect frame;
    ByFloor<Rect> flats;
    ByFloor<Rect> flat_captions;

    Rect caption;
    /// A row, or in a low window a column.
    Rect view_controls;
    Rect status;

    /// Beside the boards, or in an upright window under them. The players are over the panel, or else over the boards.
    Rect players;
    Rect panel;
    /// In place of the players, at the near and the far edge of the boards.
    BySide<Rect> seats;
    /// The window is a phone's, so only the main controls have buttons.
    bool tight = false;
};

struct LayoutNeeds {
    Geometry geometry{};
    bool large_flat_boards = false;
    /// The one to show, where there is room for only one flat board.
    Floor floor = Floor::wood;
    bool players = true;
    bool facing = false;
    bool trouble = false;
    /// The controls are worked by touch, and so are larger.
    bool fingers = false;
};

Layout lay_out(vec2 window, float scale, const LayoutNeeds& needs);

/// The scale for the panels: the display's and the user's together, but no more than the window has room for.
float interface_scale(vec2 window, float display_scale, int percent);

} // namespace tlg
