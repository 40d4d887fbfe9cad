#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"

namespace tlg {

void play_controls(Ui& ui, Rect& room) {
    const Widgets& widgets = ui.widgets;
    Rect main = room.cut_bottom(widgets.px(38));
    const float width = (main.size.x - widgets.px(8)) / 3;
    action_button(ui, main.cut_left(width), "undo");
    action_button(ui, main.cut_right(width), "resign", {.label = tr("Resign")});
    action_button(ui, main.inset(widgets.px(4, 0)), "pass");

    room.cut_bottom(widgets.px(4));
    Rect help = room.cut_bottom(widgets.px(32));
    action_button(ui, help.cut_left(help.size.x / 2 - widgets.px(2)), "hint");
    action_button(ui, help.cut_right(help.size.x - widgets.px(4)), "estimate");
    room.cut_bottom(widgets.px(4));
    Rect steps = room.cut_bottom(widgets.px(30));
    room.cut_bottom(widgets.px(4));
    std::vector<std::pair<std::string_view, Icon>> buttons{{"first", Icon::first},
                                                           {"back", Icon::back},
                                                           {"forward", Icon::forward},
                                                           {"last", Icon::last},
                                                           {"redo", Icon::redo}};
    if (ui.play().clock() || has_computer(ui.play())) {
        buttons.emplace_back("pause", Icon::pause);
    }
    const float each = steps.size.x / static_cast<float>(buttons.size());
    for (const auto& [id, icon] : buttons) {
        action_button(ui, steps.cut_left(each), id, {.icon = icon, .look = Button::Look::quiet});
    }
}

} // namespace tlg
