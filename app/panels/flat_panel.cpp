#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "panels/steering.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

/// In two columns, for as far as there is room.
void legend(Ui& ui, Rect room) {
    Widgets& widgets = ui.widgets;
    ImDrawList* list = ImGui::GetWindowDrawList();
    Rect row;
    const auto entry = [&](std::string_view meaning, auto draw) {
        if (row.empty() && room.size.y >= widgets.px(21)) {
            row = room.cut_top(widgets.px(21));
        }
        if (!row.empty()) {
            Rect cell = row.cut_left(room.size.x / 2);
            draw(cell.cut_left(widgets.px(22)).centre());
            widgets.text(cell.inset(widgets.px(2, 0)), meaning, {Face::small, colours().muted});
        }
    };
    const auto black_stone = [&](vec2 at) { draw_stone(Side::yin, Floor::wood, at, widgets.px(8)); };
    if (ui.game().geometry().floors == 2 && ui.app.settings().dot_percent > 0) {
        entry(tr("Joined to its twin"), [&](vec2 at) {
            black_stone(at);
            list->AddCircleFilled(im(at), widgets.px(3), packed(palette::blue));
        });
        entry(tr("An enemy twin"), [&](vec2 at) {
            black_stone(at);
            widgets.fill({at - widgets.px(4, 1), widgets.px(8, 2)}, packed(palette::red * 1.4F), 0);
        });
    }
    entry(tr("The last move"), [&](vec2 at) {
        black_stone(at);
        list->AddCircle(im(at), widgets.px(8), packed(palette::gold), 0, widgets.px(2));
    });
    entry(tr("A liberty"),
          [&](vec2 at) { list->AddCircle(im(at), widgets.px(5), packed(palette::liberty), 0, widgets.px(2)); });
    entry(tr("Ko: not yet"), [&](vec2 at) {
        list->AddRect(im(at - widgets.px(5)), im(at + widgets.px(5)), packed(palette::danger), 0, 0, widgets.px(2));
    });
}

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
            ui.output.flats[floor] = {rect, rect};
            steer_flat(ui, ui.output.flats[floor], floor);
            caption(ui, floor);
        }
    }
    legend(ui, ui.layout.legend);
}

} // namespace tlg
