#include "panels/panels.hpp"
#include "text/language.hpp"

#include <algorithm>

namespace tlg {
namespace {

void setup_card(Ui& ui) {
    Widgets& widgets = ui.widgets;
    constexpr std::array tools{Tool::add_yin, Tool::add_yang, Tool::erase};
    const std::array<std::string_view, 3> tool_names{tr("Yin"), tr("Yang"), tr("Erase")};
    const auto tool = std::ranges::find(tools, ui.session.focus().tool) - tools.begin();
    if (const auto choice =
            widgets.segments("tool", widgets.control_row(34), tool_names, static_cast<std::size_t>(tool))) {
        ui.send(command::UseTool{tools[*choice]});
    }
    widgets.row(4);
    const std::array<std::string_view, 2> turns{tr("Yin to play"), tr("Yang to play")};
    if (const auto choice = widgets.segments("to-play", widgets.control_row(34), turns,
                                             static_cast<std::size_t>(ui.game().to_play()))) {
        ui.send(command::SetToPlay{both_sides[*choice]});
    }
    widgets.row(4);
    if (widgets.button("set-up", widgets.control_row(34), {.label = tr("Done"), .look = Button::Look::primary})) {
        ui.send(command::UseTool{Tool::play});
    }
}

} // namespace

void task_card(Ui& ui) {
    if (ui.session.focus().tool != Tool::play) {
        setup_card(ui);
    } else if (ui.game().at_end() && ui.game().phase() == Phase::counting) {
        counting_card(ui);
    } else if (ui.game().at_end() && ui.game().phase() == Phase::over && ui.app.lesson() == nullptr) {
        result_card(ui);
    } else {
        return;
    }
    ui.widgets.row(6);
}

} // namespace tlg
