#include "panels/steering.hpp"

#include "platform/host.hpp"
#include "scene/picking.hpp"
#include "session/click.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

/// A press that moves further than this, in points, is a drag and never a click.
constexpr float drag_threshold = 5;

bool dragged(const Ui& ui, ImGuiMouseButton button) {
    const float threshold = ui.widgets.px(drag_threshold);
    return ImGui::GetIO().MouseDragMaxDistanceSqr[button] > threshold * threshold;
}

bool click_would_play(const Ui& ui) {
    const Focus& focus = ui.session.focus();
    return ui.game().phase() == Phase::playing && focus.tool == Tool::play && !focus.pinned;
}

struct Contact {
    /// The mouse is over the board, and is not dragging.
    bool pointing = false;
    bool held = false;
    bool released = false;
    /// In the view's own pixels.
    vec2 pixel{0};
};

Contact touch_board(const Ui& ui, const Placement& placement, const char* id) {
    ImGui::SetCursorScreenPos(im(placement.frame.origin));
    Contact contact;
    contact.released = ImGui::InvisibleButton(id, im(max(placement.frame.size, 1.F)),
                                              ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                                                  ImGuiButtonFlags_MouseButtonMiddle);
    ui.widgets.list({.kind = Item::Kind::surface, .id = id, .rect = placement.frame});
    if (click_would_play(ui) && (ui.input.finger || ui.app.settings().confirm_moves)) { // A move then takes two.
        ui.widgets.let_repeat(id);
    }
    contact.held = ImGui::IsItemActive();
    contact.pointing = ImGui::IsItemHovered();
    for (const ImGuiMouseButton button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
        if ((ImGui::IsMouseDown(button) || ImGui::IsMouseReleased(button)) && dragged(ui, button)) {
            contact.pointing = false;
        }
    }
    contact.pixel = (vec(ImGui::GetMousePos()) - placement.area.origin) * ui.density;
    return contact;
}

/// While a group is under inspection, or the camera is on its way back, a click never plays.
void choose(Ui& ui, std::optional<Point> point) {
    if (const auto pinned = ui.session.focus().pinned) {
        ui.send(command::Inspect{point.value_or(*pinned)});
    } else if (point && ui.camera.pose().anchored < 0.1F) {
        ui.send(command::Choose{*point});
    }
}

/// A finger hides what it touches, so a move takes two taps: one to see it, and one on the same point to play it.
void tap(Ui& ui, std::optional<Point> point) {
    const Focus& focus = ui.session.focus();
    const bool aims = click_would_play(ui) && point && point != ui.input.aim &&
                      meaning_of_click(ui.session, *point) != Click::inspect;
    ui.output.aim = aims ? point : std::nullopt;
    // Where moves are confirmed, the session asks for the second tap itself.
    if (!aims || (ui.app.settings().confirm_moves && point != focus.unconfirmed)) {
        choose(ui, point);
    } else {
        ui.send(command::Announce{}); // An older notice would stand in the caption's way.
    }
}

void point_at(Ui& ui, const Contact& contact, std::optional<Point> point) {
    if (ui.input.long_press && point) {
        ui.output.aim.reset();
        ui.send(command::Inspect{*point});
    } else if (ui.input.finger && contact.released) {
        tap(ui, point);
    }
    if (ui.input.finger) {
        return;
    }
    if (!ui.cursor) {
        ui.output.pointed = point;
    }
    if (!contact.released || ui.input.focusing_click) {
        return;
    }
    if (ImGui::IsMouseReleased(ImGuiMouseButton_Right) && point) {
        ui.send(command::Inspect{*point});
    } else if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        choose(ui, point);
    }
}

/// Returns whether the drag is of the ghost stone, which then follows the finger over its own floor.
bool drag_aim(Ui& ui, const Contact& contact, const Placement& placement, const Camera& camera) {
    const auto aim = ui.input.aim;
    if (!aim || !contact.held) {
        return false;
    }
    const vec2 start =
        (vec(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]) - placement.area.origin) * ui.density;
    const float off = distance(start, camera.project(camera.furniture().stone_centre(*aim))) / ui.density;
    ui.output.drags_aim = ui.input.drags_aim || off < ui.widgets.px(Widgets::finger_tip / 2);
    if (ui.output.drags_aim) {
        ui.output.aim = pick_on(aim->floor(), camera, {}, contact.pixel).value_or(*aim);
    }
    return ui.output.drags_aim;
}

void move_cursor(Ui& ui, glm::ivec2 step) {
    const int last = ui.game().geometry().size - 1;
    const auto from = ui.output.pointed;
    const glm::ivec2 to = from ? clamp(glm::ivec2{from->column(), from->row()} + step, 0, last) : glm::ivec2{last / 2};
    ui.cursor = Point{to.x, to.y, ui.session.focus().floor};
}

std::optional<vec2> direction_of(SDL_Keycode code) {
    switch (code) {
    case SDLK_LEFT: return vec2{-1, 0};
    case SDLK_RIGHT: return vec2{1, 0};
    case SDLK_UP: return vec2{0, -1};
    case SDLK_DOWN: return vec2{0, 1};
    default: return std::nullopt;
    }
}

} // namespace

void steer(Ui& ui, Key key) {
    if (const auto direction = direction_of(key.code); direction && key.shift) {
        if (key.ctrl) {
            ui.camera.pan(*direction * 0.12F / ui.camera.goal().zoom);
        } else {
            ui.camera.turn(*direction * vec2{15, -6});
        }
        return;
    }
    switch (key.ctrl ? SDLK_UNKNOWN : key.code) {
    case SDLK_PLUS:
    case SDLK_EQUALS:
    case SDLK_KP_PLUS: ui.camera.zoom(1.2F); break;
    case SDLK_MINUS:
    case SDLK_KP_MINUS: ui.camera.zoom(1 / 1.2F); break;
    case SDLK_PAGEUP: ui.camera.set_gap(ui.camera.goal().gap + 0.2F); break;
    case SDLK_PAGEDOWN: ui.camera.set_gap(ui.camera.goal().gap - 0.2F); break;
    case SDLK_w: move_cursor(ui, {0, 1}); break;
    case SDLK_a: move_cursor(ui, {-1, 0}); break;
    case SDLK_s: move_cursor(ui, {0, -1}); break;
    case SDLK_d: move_cursor(ui, {1, 0}); break;
    case SDLK_ESCAPE:
        ui.cursor.reset();
        ui.send(command::Cancel{});
        break;
    case SDLK_SPACE:
        if (ui.cursor) {
            choose(ui, ui.cursor);
        }
        break;
    default: break;
    }
}

void steer_3d(Ui& ui, const Placement& placement) {
    const Contact contact = touch_board(ui, placement, "board/3d");
    const Camera camera = placement.orbiting(ui.game().geometry(), ui.camera.pose(), ui.density);
    const ImGuiIO& io = ImGui::GetIO();

    if (const auto& pinch = ui.input.pinch; pinch && contact.pointing) {
        ui.camera.zoom(pinch->factor, (contact.pixel - camera.zoom_centre()) / camera.pan_scale());
        ui.camera.pan(-pinch->moved * ui.density / camera.pan_scale());
        ui.camera.arrive();
    } else if (contact.pointing) {
        const Focus& focus = ui.session.focus();
        const Bitboard stones = ui.game().board().stones();
        const bool for_a_stone = ui.input.long_press || ImGui::IsMouseReleased(ImGuiMouseButton_Right) ||
                                 (ui.game().phase() != Phase::playing && focus.tool == Tool::play);
        auto point = pick(camera, focus.fade_other_floor ? stones.on(focus.floor) : stones, {focus.floor, for_a_stone},
                          contact.pixel);
        if (!point && ui.input.finger) {
            point = nearest_point(camera, contact.pixel, ui.widgets.px(Widgets::finger_tip / 3) * ui.density);
        }
        point_at(ui, contact, camera.anchored() > 0.1F ? std::nullopt : point);
        // A touchpad scrolls both ways: sideways it orbits, and with Shift it tilts.
        // With Shift, macOS itself turns a wheel's notches sideways.
        const vec2 wheel =
            on_macos && io.KeyShift && ui.input.wheel.y == 0 ? vec2{0, -ui.input.wheel.x} : ui.input.wheel;
        if (io.KeyShift || std::abs(wheel.x) > std::abs(wheel.y)) {
            ui.camera.turn(wheel * vec2{6, 3});
        } else if (wheel.y != 0) {
            ui.camera.zoom(std::pow(1.15F, wheel.y), (contact.pixel - camera.zoom_centre()) / camera.pan_scale());
        }
    } else if (contact.held && !drag_aim(ui, contact, placement, camera)) {
        const vec2 moved = vec(io.MouseDelta);
        if (ImGui::IsMouseDown(ImGuiMouseButton_Left) && !io.KeyShift) {
            ui.camera.drag(moved * vec2{-0.35F, 0.25F} / ui.widgets.scale());
        } else {
            ui.camera.pan(-moved * ui.density / camera.pan_scale());
        }
    }
}

void steer_flat(Ui& ui, const Placement& placement, Floor floor) {
    const Geometry geometry = ui.game().geometry();
    const Contact contact = touch_board(ui, placement, floor == Floor::wood ? "board/wood" : "board/glass");
    const Camera camera = placement.flat(geometry, ui.app.settings().coordinates, ui.density);
    const vec2 lines_a_pixel = vec2{1, -1} / camera.pixels_per_unit(vec3{0});
    FlatZoom& zoom = ui.camera.flat;
    if (const auto& pinch = ui.input.pinch; pinch && contact.pointing) {
        const vec2 under_fingers = (contact.pixel - camera.size() / 2.F) * lines_a_pixel;
        const float factor = FlatZoom{zoom.factor * pinch->factor}.clamped(geometry).factor;
        zoom = {factor,
                zoom.centre + under_fingers * (1 - zoom.factor / factor) - pinch->moved * ui.density * lines_a_pixel};
    } else if (contact.pointing) {
        point_at(ui, contact, pick_on(floor, camera, {}, contact.pixel));
    } else if (contact.held &&
               (!ui.input.aim || ui.input.aim->floor() != floor || !drag_aim(ui, contact, placement, camera))) {
        zoom.centre -= vec(ImGui::GetIO().MouseDelta) * ui.density * lines_a_pixel;
    }
    zoom = zoom.clamped(geometry);
}

void steer_magnifier(Ui& ui) {
    const Placement& lens = ui.output.magnifier;
    if (ui.widgets.touch("aim/magnifier", lens.area, {.kind = Item::Kind::surface}).pressed) {
        const Camera camera = lens.flat(ui.game().geometry(), ui.app.settings().coordinates, ui.density);
        const vec2 pixel = (vec(ImGui::GetMousePos()) - lens.area.origin) * ui.density;
        const auto point = pick_on(ui.output.magnified, camera, {}, pixel);
        ui.output.aim = point ? point : ui.output.aim;
    }
}

void bring_into_view(Ui& ui, Point point) {
    const Geometry geometry = ui.game().geometry();
    const auto outside = [&](const Placement& view, const Camera& camera) {
        const vec2 place = view.area.origin + camera.project(camera.furniture().place_of(point));
        const Rect inner = view.frame.inset(vec2{ui.widgets.px(6)});
        return place == clamp(place, inner.origin, inner.end()) ? vec2{0} : place - inner.centre();
    };
    if (const Placement& stage = ui.output.stage; !stage.area.empty() && ui.camera.goal().zoom > 1) {
        const Camera camera = stage.orbiting(geometry, ui.camera.goal(), 1);
        ui.camera.pan(outside(stage, camera) / camera.pan_scale());
    }
    for (const Floor floor : both_floors) {
        if (const Placement& flat = ui.output.flats[floor];
            !flat.area.empty() && outside(flat, flat.flat(geometry, ui.app.settings().coordinates, 1)) != vec2{0}) {
            ui.camera.flat.centre = vec2{point.column(), point.row()} - static_cast<float>(geometry.size - 1) / 2;
        }
    }
}

} // namespace tlg
