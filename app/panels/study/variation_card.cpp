#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"

namespace tlg {

void variation_buttons(Ui& ui, Rect row) {
    action_button(ui, row.cut_right(row.size.y), "delete-variation", {.icon = Icon::bin, .look = Button::Look::quiet});
    action_button(ui, row, "play-on-from-here");
}

void variation_card(Ui& ui) {
    Widgets& widgets = ui.widgets;
    Rect top = widgets.control_row(30);
    command_button(ui, top.cut_right(top.size.y), "variation/close", command::BackToGame{},
                   {.icon = Icon::close, .look = Button::Look::quiet, .tip = tr("Back to the game  (Esc)")});
    widgets.text(top, tr("Variation"), {.face = Face::bold, .id = "variation/title"});
    variation_buttons(ui, widgets.control_row(32));
    widgets.row(6);
}

} // namespace tlg
