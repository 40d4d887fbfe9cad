#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"
#include "text/reasons.hpp"

namespace tlg {

void coach_card(Ui& ui) {
    Widgets& widgets = ui.widgets;
    const Coach& coach = ui.session.coach();
    const Overloaded wording{
        [](std::monostate) { return std::string{}; },
        [](NothingLeft) { return text::game_is_over(); },
        [&](const Mistake& blunder) { return text::warning(blunder, ui.game().record()); },
        [&](const EarlyPass& pass) { return text::warning(pass, ui.game().geometry()); },
    };
    const std::string words = std::visit(wording, coach.remark());
    if (words.empty()) {
        return;
    }
    widgets.text(widgets.row(22), tr("Coach"), {Face::bold});
    widgets.note(words, coach.warns() ? colours().warning_wash : colours().success_wash, {.id = "coach/remark"});
    if (coach.warns()) {
        Rect row = widgets.control_row(38);
        action_button(ui, row.cut_left(0.55F * row.size.x), "undo",
                      {.label = tr("Take it back"), .look = Button::Look::primary}, "coach");
        command_button(ui, row, "coach/keep", command::DismissCoach{}, {.label = tr("Keep it")});
    }
    widgets.row(6);
}

} // namespace tlg
