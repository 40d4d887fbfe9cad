#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "session/inspection_words.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {

void inspection_card(Ui& ui, Point pinned) {
    constexpr Button::Look quiet = Button::Look::quiet;
    Widgets& widgets = ui.widgets;
    const Board& board = ui.game().board();
    const std::string outlook = outlook_of(ui.session, pinned);
    const std::string counts = text::describe_group(board, pinned, ui.game().record());
    const vec2 padding = widgets.px(8, 4);
    const float width = ImGui::GetContentRegionAvail().x - 2 * padding.x;
    const float first = widgets.height_of(outlook, width) + widgets.px(4);
    Rect card =
        Widgets::take(widgets.reach(30) + first + widgets.height_of(counts, width, Face::small) + widgets.px(12));
    widgets.fill(card, colours().card, 10);
    card = card.inset(padding);

    Rect top = card.cut_top(widgets.reach(30));
    action_button(ui, top.cut_right(top.size.y), "inspect", {.icon = Icon::close, .look = quiet}, "card");
    action_button(ui, top.cut_right(top.size.y), "next-group", {.icon = Icon::forward, .look = quiet});
    action_button(ui, top.cut_right(top.size.y), "previous-group", {.icon = Icon::back, .look = quiet});
    const std::vector<Point> tour = tour_of_groups(board);
    widgets.text(top, tr("Group {} of {}", place_in(tour, board, pinned) + 1, tour.size()), {Face::bold});
    widgets.paragraph(card.cut_top(first), outlook, {.id = "outlook"});
    widgets.paragraph(card, counts, {.face = Face::small, .colour = colours().muted, .id = "inspected"});
    if (ui.session.studying()) {
        widgets.row(4);
        command_button(ui, widgets.control_row(34), "can-it-live", command::AskIfItLives{},
                       {.label = tr("Can it live?"), .look = Button::Look::primary});
    }
    widgets.row(6);
}

} // namespace tlg
