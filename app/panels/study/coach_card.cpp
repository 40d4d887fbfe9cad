#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"
#include "text/reasons.hpp"

namespace tlg {

void coach_card(Ui& ui) {
    Widgets& widgets = ui.widgets;
    const Remark& remark = ui.session.coach().remark();
    if (const auto* end = std::get_if<NothingLeft>(&remark)) {
        widgets.note(end->neutral.any() ? tr("Only neutral points are left, and they cannot change the winner.")
                                        : tr("Nothing is left to play for. Pass, and the game will be counted."),
                     colours().success_wash, {.face = Face::small, .id = "coach/remark"});
        widgets.row(3);
        action_button(ui, widgets.control_row(38), "finish-for-us", {.look = Button::Look::primary}, "coach");
        widgets.row(6);
    } else if (ui.session.coach().warns()) {
        const auto* blunder = std::get_if<Mistake>(&remark);
        widgets.text(widgets.row(22), tr("Coach"), {Face::bold});
        widgets.note(blunder != nullptr ? text::warning(*blunder, ui.game().record())
                                        : text::warning(std::get<EarlyPass>(remark), ui.game().geometry()),
                     colours().warning_wash, {.id = "coach/remark"});
        Rect row = widgets.control_row(38);
        action_button(ui, row.cut_left(0.55F * row.size.x), "undo",
                      {.label = tr("Take it back"), .look = Button::Look::primary}, "coach");
        command_button(ui, row, "coach/keep", command::DismissCoach{}, {.label = tr("Keep it")});
        widgets.row(6);
    }
}

} // namespace tlg
