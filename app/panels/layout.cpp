#include "panels/layout.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

class Planner {
public:
    Planner(vec2 window, float scale, const LayoutNeeds& needs) : scale_{scale}, needs_{needs}, room_{{0, 0}, window} {}

    Layout plan() {
        const vec2 points = room_.size / scale_;
        const bool upright = points.x < 660 || points.y > 1.1F * points.x;
        low_ = points.y < 560;
        layout_.tight = low_ || points.x < 660;
        layout_.top_bar = room_.cut_top(px(layout_.tight && !needs_.fingers ? 40 : 46));
        layout_.trouble = room_.cut_top(needs_.trouble ? px(points.x < 660 ? 76 : 46) : 0);
        needs_.facing = needs_.facing && needs_.players && !low_;
        needs_.players = needs_.players && !needs_.facing;
        upright ? put_panel_below() : put_panel_beside();
        if (needs_.facing) {
            layout_.seats = {{room_.cut_bottom(px(56)).inset(vec2{px(3)}), room_.cut_top(px(56)).inset(vec2{px(3)})}};
        }

        if (needs_.large_flat_boards) {
            give_room_to_flats();
        } else {
            upright ? put_flats_below() : put_flats_beside();
            give_room_to_stage();
        }
        return layout_;
    }

private:
    float px(float points) const { return std::round(points * scale_); }
    float floors() const { return static_cast<float>(needs_.geometry.floors); }
    float caption_height() const { return px(needs_.fingers ? 44 : 24); }

    void put_panel_beside() {
        const float width = low_ ? px(300) : std::clamp(std::floor(0.19F * room_.size.x), px(260), px(320));
        layout_.panel = room_.cut_right(width).inset({px(10), 0});
        layout_.panel.cut_bottom(px(low_ ? 4 : 10));
        layout_.players = layout_.panel.cut_top(needs_.players ? px(low_ ? 54 : 116) : 0);
    }

    void put_panel_below() {
        layout_.players = room_.cut_top(needs_.players ? px(54) : 0).inset({px(8), 0});
        const float height =
            std::min(px((needs_.players || needs_.facing ? 240.F : 294.F) + (needs_.fingers ? 28.F : 0.F)),
                     std::floor(room_.size.y / 2));
        layout_.panel = room_.cut_bottom(height).inset({px(8), px(5)});
    }

    void place_flat(Floor floor, Rect cell, float side) {
        cell = cell.inset(glm::floor((cell.size - vec2{side, side + caption_height()}) / 2.F));
        layout_.flat_captions[floor] = {cell.cut_top(caption_height()).origin, {side, caption_height()}};
        layout_.flats[floor] = {cell.origin, vec2{side}};
    }

    float side_in_a_row(vec2 size) const {
        return std::floor(std::min(size.x / floors() - px(12), size.y - caption_height() - px(4)));
    }

    float side_in_a_column(vec2 size) const {
        return std::floor(std::min(size.x - px(12), size.y / floors() - caption_height() - px(4)));
    }

    /// Floor 1 is on the left.
    void place_in_a_row(Rect area, float side) {
        area.cut_left(std::floor((area.size.x - floors() * (side + px(12))) / 2));
        for (const Floor floor : needs_.geometry.each_floor()) {
            place_flat(floor, area.cut_left(side + px(12)), side);
        }
    }

    /// Floor 1 is at the bottom.
    void place_in_a_column(Rect area, float side) {
        const float each = side + caption_height() + px(4);
        area.cut_bottom(std::floor((area.size.y - floors() * each) / 2));
        for (const Floor floor : needs_.geometry.each_floor()) {
            place_flat(floor, area.cut_bottom(each), side);
        }
    }

    void put_flats_beside() {
        const float share = std::floor(0.32F * room_.size.x);
        const float side = side_in_a_column({std::min(std::max(share, px(280)), room_.size.x - px(480)), room_.size.y});
        if (side >= px(220)) {
            Rect column = room_.cut_right(side + px(10));
            column.cut_left(px(10));
            place_in_a_column(column, side);
        }
    }

    void put_flats_below() {
        const float side = side_in_a_row({room_.size.x, 0.42F * room_.size.y});
        if (side >= px(220)) {
            place_in_a_row(room_.cut_bottom(side + caption_height() + px(4)), side);
        }
    }

    /// In a small window the status and the caption share one line.
    void cut_lines() {
        layout_.main = room_;
        layout_.status = room_.cut_bottom(px(room_.size.x < px(480) ? 62 : 48));
        layout_.caption = room_.cut_top(layout_.tight ? 0 : px(38));
    }

    void give_room_to_stage() {
        cut_lines();
        layout_.stage = layout_.main;
        layout_.view_controls = low_ ? room_.cut_left(px(needs_.fingers ? 102 : 84)).inset(vec2{px(4)})
                                     : room_.cut_bottom(px(needs_.fingers ? 52 : 40));
        layout_.frame = room_.inset(vec2{px(4)});
    }

    /// The 3D view is left out, since what room remains would be too little to read it in.
    void give_room_to_flats() {
        const float least = px(std::max(230.F, 17 * static_cast<float>(needs_.geometry.size + 1)));
        cut_lines();
        const float across = side_in_a_row(room_.size);
        const float down = side_in_a_column(room_.size);
        const float both = std::max(across, down);
        const float alone = std::floor(std::min(room_.size.x - px(8), room_.size.y - caption_height()));
        if (both < least && alone > 1.25F * both) {
            place_flat(needs_.geometry.floors == 2 ? needs_.floor : Floor::wood, room_, alone);
        } else if (across >= down) {
            place_in_a_row(room_, across);
        } else {
            place_in_a_column(room_, down);
        }
    }

    float scale_;
    LayoutNeeds needs_;
    /// What has not been given out yet.
    Rect room_;
    bool low_ = false;
    Layout layout_;
};

} // namespace

Layout lay_out(vec2 window, float scale, const LayoutNeeds& needs) {
    return Planner{window, scale, needs}.plan();
}

float interface_scale(vec2 window, float display_scale, int percent) {
    // A huge window on a display that claims no scale, as 4K often does, still deserves readable panels.
    const vec2 huge = window / vec2{1920, 1080};
    const float natural = std::max(display_scale, std::floor(4 * std::min(huge.x, huge.y)) / 4);
    // The panels grow while all still fits. A small window rearranges them, and shrinks them only if even that fails.
    const vec2 roomy = window / roomy_layout;
    const float fit = std::max(std::min(roomy.x, roomy.y),
                               std::min(display_scale, std::min(window.x, window.y) / float{shortest_side}));
    // In twentieths, so that resizing the window does not make new fonts for every pixel.
    return std::max(std::min(natural * static_cast<float>(percent) / 100, std::floor(20 * fit) / 20), 0.4F);
}

} // namespace tlg
