#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"

#include <algorithm>

namespace tlg {

void view_controls(Ui& ui, Rect rect) {
    Kit& kit = ui.kit;
    const bool two_floors = ui.play().geometry().floors == 2;
    rect = rect.inset({std::max(kit.px(8), std::floor((rect.size.x - kit.px(two_floors ? 590 : 262)) / 2)), 0});
    kit.fill(rect, colours::veil, 12);
    rect = rect.inset(vec2{kit.px(4)});

    constexpr Button::Look quiet = Button::Look::quiet;
    const std::array views{&actions::open_view, &actions::closed_view, &actions::top_view, &actions::side_view};
    for (std::size_t i = 0; i < views.size(); ++i) {
        action_button(ui, rect.cut_left(kit.width_of(tr(views[i]->label)) + kit.px(18)), *views[i],
                      {.look = ui.rig.view() == static_cast<NamedView>(i) ? Button::Look::selected : quiet});
    }
    action_button(ui, rect.cut_right(kit.px(32)), actions::reset_view, {.icon = Icon::reset, .look = quiet});
    if (!two_floors) {
        return;
    }

    action_button(ui, rect.cut_right(kit.px(32)), actions::fade, {.icon = Icon::fade, .look = quiet});
    action_button(ui, rect.cut_right(kit.px(28)), actions::floor_2, {.label = "2", .look = quiet});
    action_button(ui, rect.cut_right(kit.px(28)), actions::floor_1, {.label = "1", .look = quiet});
    const Ink label{Face::small, colours::muted, 0.8F};
    kit.text(rect.cut_right(kit.px(42)), tr("Floor"), label);
    kit.text(rect.cut_left(kit.px(36)), tr("Gap"), label);
    if (float gap = ui.rig.goal().gap; kit.slider(rect, tr("The gap between the floors  (Page Up, Page Down)"), gap)) {
        ui.rig.set_gap(gap);
    }
}

} // namespace tlg
