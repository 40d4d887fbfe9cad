#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"

namespace tlg {

void play_controls(Ui& ui, Rect& room) {
    const Kit& kit = ui.kit;
    Rect main = room.cut_bottom(kit.px(38));
    const float width = (main.size.x - kit.px(8)) / 3;
    action_button(ui, main.cut_left(width), actions::undo);
    action_button(ui, main.cut_right(width), actions::resign, {.label = tr("Resign")});
    action_button(ui, main.inset(kit.px(4, 0)), actions::pass);

    room.cut_bottom(kit.px(4));
    Rect help = room.cut_bottom(kit.px(32));
    action_button(ui, help.cut_left(help.size.x / 2 - kit.px(2)), actions::hint);
    action_button(ui, help.cut_right(help.size.x - kit.px(4)), actions::estimate);
    room.cut_bottom(kit.px(4));
    Rect steps = room.cut_bottom(kit.px(30));
    room.cut_bottom(kit.px(4));
    std::vector<std::pair<const Action*, Icon>> buttons{{&actions::first, Icon::first},
                                                        {&actions::back, Icon::back},
                                                        {&actions::forward, Icon::forward},
                                                        {&actions::last, Icon::last},
                                                        {&actions::redo, Icon::redo}};
    const BySide<int> levels = ui.play().record().levels();
    if (ui.play().clock() || (levels[Side::yin] > 0 && levels[Side::yang] > 0)) {
        buttons.emplace_back(&actions::pause, Icon::pause);
    }
    const float each = steps.size.x / static_cast<float>(buttons.size());
    for (const auto& [action, icon] : buttons) {
        action_button(ui, steps.cut_left(each), *action, {.icon = icon, .look = Button::Look::quiet});
    }
}

} // namespace tlg
