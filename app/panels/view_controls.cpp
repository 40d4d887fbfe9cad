#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"

#include <algorithm>

namespace tlg {

void view_controls(Ui& ui, Rect rect) {
    Widgets& widgets = ui.widgets;
    const bool two_floors = ui.play().geometry().floors == 2;
    rect = rect.inset({std::max(widgets.px(8), std::floor((rect.size.x - widgets.px(two_floors ? 590 : 262)) / 2)), 0});
    widgets.fill(rect, colours::veil, 12);
    rect = rect.inset(vec2{widgets.px(4)});

    constexpr Button::Look quiet = Button::Look::quiet;
    for (const std::string_view view : {"open-view", "closed-view", "top-view", "side-view"}) {
        action_button(ui, rect.cut_left(widgets.width_of(tr(action(view).label)) + widgets.px(18)), view,
                      {.look = quiet});
    }
    action_button(ui, rect.cut_right(widgets.px(32)), "reset-view", {.icon = Icon::reset, .look = quiet});
    if (!two_floors) {
        return;
    }

    action_button(ui, rect.cut_right(widgets.px(32)), "fade", {.icon = Icon::fade, .look = quiet});
    action_button(ui, rect.cut_right(widgets.px(28)), "floor-2", {.label = "2", .look = quiet});
    action_button(ui, rect.cut_right(widgets.px(28)), "floor-1", {.label = "1", .look = quiet});
    const Ink label{Face::small, colours::muted, 0.8F};
    widgets.text(rect.cut_right(widgets.px(42)), tr("Floor"), label);
    widgets.text(rect.cut_left(widgets.px(36)), tr("Gap"), label);
    if (float gap = ui.camera.goal().gap;
        widgets.slider("gap", rect, tr("The gap between the floors  (Page Up, Page Down)"), gap)) {
        ui.camera.set_gap(gap);
    }
}

} // namespace tlg
