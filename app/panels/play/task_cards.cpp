#include "model/ending_words.hpp"
#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"

#include <algorithm>

namespace tlg {
namespace {

void counting_card(Ui& ui) {
    using Look = Button::Look;
    Widgets& widgets = ui.widgets;
    Rect room = Widgets::take(widgets.reach(counting_card_height - 38) + widgets.reach(38));
    Rect row = room.cut_bottom(widgets.reach(38));
    const bool serious = ui.session.loose_ends().serious();
    action_button(ui, row.cut_left(widgets.px(84)), "play-on", {.look = serious ? Look::primary : Look::normal});
    action_button(ui, row, "accept-count", {.look = serious ? Look::normal : Look::primary});
    if (ui.app.can(command::FillNeutral{})) {
        action_button(ui, room, "fill-neutral");
    } else {
        widgets.text(room, who_leads(ui.play()),
                     {.face = Face::bold, .align = 0.5F, .may_shorten = true, .id = "lead"});
    }
}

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
                                             static_cast<std::size_t>(ui.play().to_play()))) {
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
    } else if (ui.play().at_end() && ui.play().phase() == Phase::counting) {
        counting_card(ui);
    } else if (ui.play().at_end() && ui.play().phase() == Phase::over && ui.app.lesson() == nullptr) {
        result_card(ui);
    } else {
        return;
    }
    ui.widgets.row(6);
}

} // namespace tlg
