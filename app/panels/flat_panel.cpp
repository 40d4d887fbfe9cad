#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "panels/steering.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

void legend(Ui& ui, Rect room) {
    Widgets& widgets = ui.widgets;
    ImDrawList* list = ImGui::GetWindowDrawList();
    room.cut_top(widgets.px(12));
    const auto entry = [&](std::string_view meaning, auto draw) {
        if (room.size.y >= widgets.px(30)) {
            Rect row = room.cut_top(widgets.px(24));
            draw(row.cut_left(widgets.px(26)).centre());
            widgets.text(row.inset(widgets.px(4, 0)), meaning, {Face::small, colours::muted});
        }
    };
    if (ui.play().geometry().floors == 2) {
        entry(tr("A stone on the other floor"), [&](vec2 at) {
            draw_stone(Side::yin, Floor::glass, at - widgets.px(5, 0), widgets.px(4));
            draw_stone(Side::yang, Floor::wood, at + widgets.px(5, 0), widgets.px(4));
        });
    }
    entry(tr("The last move"), [&](vec2 at) {
        draw_stone(Side::yin, Floor::wood, at, widgets.px(8));
        list->AddCircle(im(at), widgets.px(4), colours::text, 0, 1.5F * widgets.scale());
    });
    entry(tr("A liberty of the lit group"),
          [&](vec2 at) { list->AddCircle(im(at), widgets.px(5), packed(palette::liberty), 0, widgets.px(2)); });
    entry(tr("Ko: play elsewhere first"), [&](vec2 at) {
        list->AddRect(im(at - widgets.px(5)), im(at + widgets.px(5)), packed(palette::danger), 0, 0, widgets.px(2));
    });
}

} // namespace

void flat_panel(Ui& ui, const Layout& layout) {
    const Geometry geometry = ui.play().geometry();
    for (const Floor floor : geometry.each_floor()) {
        ui.output.flats[floor] = {layout.flats[floor], layout.flats[floor]};
        steer_flat(ui, ui.output.flats[floor], floor);

        Rect caption = layout.flat_captions[floor];
        if (floor == geometry.each_floor().back()) {
            action_button(ui, caption.cut_right(ui.widgets.px(26)), "large-flat-boards",
                          {.icon = Icon::expand, .look = Button::Look::quiet});
        }
        ui.widgets.text(caption.inset(ui.widgets.px(2, 0)),
                        geometry.floors == 2 ? text::caption(floor) : tr("One floor · classic Go"),
                        {Face::small, colours::muted});
    }
    legend(ui, layout.legend);
}

} // namespace tlg
