// A finger hides what it touches and covers several points, so a move by touch is aimed first and played after.

#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "panels/steering.hpp"
#include "session/click.hpp"
#include "text/language.hpp"

namespace tlg {
namespace {

/// Each is then wide enough for a finger that lands a little off.
constexpr float lines_magnified = 7;

bool can_play(const Ui& ui, Point aim) {
    return click_plays(ui.session, aim) && ui.app.can(command::Choose{aim}) &&
           ui.game().position().check({ui.game().to_play(), aim});
}

void confirm_button(Ui& ui, Rect rect, Point aim) {
    const std::string label = tr("Play {}", name_of(aim, ui.game().geometry()));
    if (ui.widgets.button("aim/confirm", rect,
                          {.label = label, .look = Button::Look::primary, .enabled = can_play(ui, aim)})) {
        ui.send(command::Type{name_of(aim, ui.game().geometry())});
        ui.output.aim.reset();
    }
}

} // namespace

bool is_magnifying(const Ui& ui) {
    return ui.input.aim && ui.layout.tight && ui.game().geometry().size > static_cast<int>(lines_magnified);
}

void confirm_beside(Ui& ui, Rect& strip) {
    if (const auto aim = ui.input.aim; aim && !is_magnifying(ui) && can_play(ui, *aim)) {
        const float margin = std::floor((strip.size.y - ui.widgets.reach(44)) / 2);
        confirm_button(ui, strip.cut_right(ui.widgets.px(140)).inset({ui.widgets.px(6), margin}), *aim);
    }
}

void magnifier(Ui& ui, Rect room, Point aim) {
    Widgets& widgets = ui.widgets;
    const Geometry geometry = ui.game().geometry();
    const float buttons = widgets.px(108);
    const float side = std::floor(std::min(room.size.x - buttons, room.size.y));
    room = room.inset({0, std::floor((room.size.y - side) / 2)});
    const Rect lens = room.cut_left(side);
    const vec2 place = vec2{aim.column(), aim.row()} - static_cast<float>(geometry.size - 1) / 2;
    ui.output.magnifier = {lens, lens, {(static_cast<float>(geometry.size) + 1) / lines_magnified, place}};
    ui.output.magnified = aim.floor();
    steer_magnifier(ui);

    room.cut_left(widgets.px(6));
    if (widgets.button("aim/cancel", room.cut_top(widgets.reach(40)), {.label = tr("Cancel")})) {
        ui.output.aim.reset();
    }
    room.cut_top(widgets.px(4));
    if (geometry.floors == 2) {
        const std::array<std::string_view, 2> floors{"1", "2"};
        if (const auto choice = widgets.segments("aim/floor", room.cut_top(widgets.reach(40)), floors,
                                                 static_cast<std::size_t>(aim.floor()))) {
            ui.output.aim = aim.on(both_floors.at(*choice));
        }
        room.cut_top(widgets.px(4));
    }
    confirm_button(ui, room, aim);
}

} // namespace tlg
