#include "panels/layout.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

struct Ruler {
    float scale;

    float operator()(float points) const { return std::round(points * scale); }
};

void place_flat(Layout& layout, Floor floor, Rect& room, float side, Ruler px) {
    layout.flat_captions[floor] = {room.cut_top(px(21)).origin, {side, px(21)}};
    layout.flats[floor] = {room.cut_top(side).origin, vec2{side}};
}

/// Floor 2 over floor 1, in a column beside the 3D view.
void stack_flats(Layout& layout, Rect& room, Geometry geometry, Ruler px) {
    const auto floors = static_cast<float>(geometry.floors);
    const float wanted = std::max({268.F, px(268), px(18.5F * static_cast<float>(geometry.size)), 0.2F * room.size.x});
    const float side = std::floor(std::min({wanted, (room.size.y - px(12)) / floors - px(21), room.size.x - px(500)}));
    Rect column = room.cut_right(side + px(12));
    column.cut_left(px(12));
    if (geometry.floors == 2) {
        place_flat(layout, Floor::glass, column, side, px);
        column.cut_top(px(4));
    }
    place_flat(layout, Floor::wood, column, side, px);
    layout.legend = column;
}

/// Side by side across the top of `room`.
void spread_flats(Layout& layout, Rect& room, Geometry geometry, Ruler px) {
    const auto floors = static_cast<float>(geometry.floors);
    const float side = std::floor(std::min((room.size.x - px(12)) / floors - px(12), room.size.y - px(25)));
    Rect strip = room.cut_top(side + px(25));
    strip.cut_left(std::floor((strip.size.x - floors * (side + px(12)) + px(12)) / 2));
    for (const Floor floor : geometry.each_floor()) {
        Rect cell = strip.cut_left(side + px(12));
        place_flat(layout, floor, cell, side, px);
    }
}

} // namespace

Layout lay_out(vec2 window, float scale, const LayoutNeeds& needs) {
    const Ruler px{scale};
    Layout layout;
    Rect room{{0, 0}, window};
    layout.top_bar = room.cut_top(px(46));
    layout.trouble = room.cut_top(needs.trouble ? px(46) : 0);
    layout.side_panel = room.cut_right(px(248)).inset({px(12), 0});
    layout.side_panel.cut_bottom(px(12));
    if (!needs.large_flat_boards) {
        stack_flats(layout, room, needs.geometry, px);
    }

    layout.main = room;
    layout.result = room.cut_top(needs.result ? px(96) : 0);
    layout.status = room.cut_bottom(px(50));
    layout.view_controls = room.cut_bottom(needs.large_flat_boards ? 0 : px(40));
    layout.review = room.cut_bottom(needs.review ? px(166) : 0);
    layout.task = room.cut_bottom(needs.task ? px(56) : 0);
    layout.caption = room.cut_top(px(42));
    if (needs.large_flat_boards) {
        spread_flats(layout, room, needs.geometry, px);
        if (room.size.y >= px(110)) {
            layout.stage = room.inset({std::floor(std::max(room.size.x - 2 * room.size.y, 0.F) / 2), px(4)});
            layout.frame = layout.stage.inset(vec2{px(6)});
        }
    } else {
        layout.stage = layout.main;
        room.cut_bottom(px(8));
        layout.frame = room.inset(px(1) * vec2{14, 4});
    }
    return layout;
}

float interface_scale(vec2 window, float display_scale, int percent) {
    // A huge window on a display that claims no scale, as 4K often does, still deserves readable panels.
    const vec2 roomy = window / vec2{1920, 1080};
    const float natural = std::max(display_scale, std::floor(4 * std::min(roomy.x, roomy.y)) / 4);
    const vec2 fit = window / smallest_layout;
    // In twentieths, so that resizing the window does not make new fonts for every pixel.
    const float most = std::floor(20 * std::min(fit.x, fit.y)) / 20;
    return std::max(std::min(natural * static_cast<float>(percent) / 100, most), 0.4F);
}

} // namespace tlg
