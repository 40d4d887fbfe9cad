#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"

namespace tlg {
namespace {

void step_buttons(Ui& ui, Rect row) {
    std::vector<std::pair<std::string_view, Icon>> buttons{{"back", Icon::back}, {"forward", Icon::forward}};
    if (!ui.layout.tight) {
        buttons.insert(buttons.begin(), {"first", Icon::first});
        buttons.insert(buttons.end(), {{"last", Icon::last}, {"redo", Icon::redo}});
    }
    if (ui.game().clock() || has_computer(ui.game())) {
        buttons.emplace_back("pause", Icon::pause);
    }
    const float each = row.size.x / static_cast<float>(buttons.size());
    for (const auto& [id, icon] : buttons) {
        action_button(ui, row.cut_left(each), id, {.icon = icon, .look = Button::Look::quiet});
    }
}

} // namespace

void play_controls(Ui& ui, Rect& room) {
    const Widgets& widgets = ui.widgets;
    Rect main = room.cut_bottom(widgets.reach(38));
    const float width = (main.size.x - widgets.px(8)) / 3;
    action_button(ui, main.cut_left(width), "undo");
    action_button(ui, main.cut_right(width), "resign", {.label = tr("Resign")});
    action_button(ui, main.inset(widgets.px(4, 0)), "pass");

    room.cut_bottom(widgets.px(4));
    Rect help = room.cut_bottom(widgets.reach(32));
    room.cut_bottom(widgets.px(4));
    const bool one_row = ui.layout.tight || room.size.x > room.size.y * 2;
    step_buttons(ui, one_row ? help.cut_left(std::max(0.4F * help.size.x, 3 * widgets.reach(0)))
                             : room.cut_bottom(widgets.reach(32)));
    if (ui.game().record().captures_to_win() > 0) {
        action_button(ui, help, "hint");
        return;
    }
    const bool has_analysis = !one_row && ui.session.is_own_game();
    if (has_analysis) {
        action_button(ui, help.cut_right(width), "analysis");
        help.cut_right(widgets.px(4));
    }
    action_button(ui, help.cut_left(help.size.x / 2 - widgets.px(2)), "hint");
    action_button(ui, help.cut_right(help.size.x - widgets.px(4)), "estimate");
}

} // namespace tlg
