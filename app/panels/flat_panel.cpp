#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "panels/steering.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

void caption(Ui& ui, Floor floor) {
    Widgets& widgets = ui.widgets;
    const Layout& layout = ui.layout;
    const bool two_floors = ui.game().geometry().floors == 2;
    const bool alone = layout.flats[other(floor)].empty();
    constexpr Button::Look quiet = Button::Look::quiet;
    Rect rect = layout.flat_captions[floor];
    if (alone || floor == Floor::glass) {
        action_button(ui, rect.cut_right(widgets.reach(30)), "large-flat-boards",
                      {.icon = layout.stage.empty() ? Icon::floors : Icon::expand, .look = quiet});
        if (layout.stage.empty()) {
            action_button(ui, rect.cut_right(widgets.reach(30)), "inspect", {.icon = Icon::lens, .look = quiet});
        }
    }
    if (alone && two_floors) {
        action_button(ui, rect.cut_right(widgets.px(44)), "floor-2", {.label = "2", .look = quiet});
        action_button(ui, rect.cut_right(widgets.px(44)), "floor-1", {.label = "1", .look = quiet});
    }
    widgets.text(rect.inset(widgets.px(2, 0)), two_floors ? text::caption(floor) : tr("One floor · classic Go"),
                 {Face::small, colours().muted});
}

} // namespace

void flat_panel(Ui& ui) {
    for (const Floor floor : ui.game().geometry().each_floor()) {
        if (const Rect rect = ui.layout.flats[floor]; !rect.empty()) {
            ui.output.flats[floor] = {rect, rect, ui.camera.flat};
            steer_flat(ui, ui.output.flats[floor], floor);
            caption(ui, floor);
        }
    }
}

} // namespace tlg
