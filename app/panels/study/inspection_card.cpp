#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "session/inspection.hpp"
#include "text/language.hpp"
#include "text/reasons.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

void tally(Ui& ui, Rect row, std::string_view label, const Bitboard& points, ImU32 colour = colours().text) {
    Widgets& widgets = ui.widgets;
    row.cut_left(widgets.px(6));
    widgets.text(row.cut_left(widgets.px(60)), label, {Face::small});
    widgets.text(row.cut_left(widgets.px(34)), std::to_string(points.count()), {Face::bold, colour, 1});
    if (ui.game().geometry().floors == 2 && points.any()) {
        widgets.text(row, tr("{} below, {} above", points.on(Floor::wood).count(), points.on(Floor::glass).count()),
                     {Face::small, colours().muted, 1});
    }
}

void status_line(Ui& ui, Rect row, Point pinned) {
    const Count* count = ui.session.referee().count();
    if (const GroupStatus* group = count != nullptr ? count->judgement.group_at(pinned) : nullptr) {
        const bool lives = group->status == Status::alive || group->status == Status::seki;
        ui.widgets.text(row.inset(ui.widgets.px(6, 0)), text::describe(*group),
                        {.colour = lives ? colours().success : colours().warning, .id = "outlook"});
    }
}

} // namespace

void inspection_card(Ui& ui, Point pinned) {
    Widgets& widgets = ui.widgets;
    const Board& board = ui.game().board();
    const Inspection inspection = inspection_of(board, pinned);
    Rect card = Widgets::take(widgets.px(92) + widgets.reach(30) + widgets.reach(32) + widgets.px(8));
    widgets.fill(card, colours().card, 10);
    card = card.inset(widgets.px(6, 4));

    Rect top = card.cut_top(widgets.reach(30));
    action_button(ui, top.cut_right(top.size.y), "inspect", {.icon = Icon::close, .look = Button::Look::quiet}, "card");
    draw_stone(inspection.side, pinned.floor(), top.cut_left(widgets.px(28)).centre(), widgets.px(8));
    widgets.text(top, tr("{}’s group at {}", text::name(inspection.side), name_of(pinned, board.geometry())),
                 {.face = Face::bold, .id = "inspected"});
    status_line(ui, card.cut_top(widgets.px(22)), pinned);

    Rect bottom = card.cut_bottom(widgets.reach(32));
    action_button(ui, bottom.cut_left(widgets.px(56)), "previous-group", {.icon = Icon::back});
    action_button(ui, bottom.cut_right(widgets.px(56)), "next-group", {.icon = Icon::forward});
    const std::vector<Point> tour = tour_of_groups(board);
    widgets.text(bottom, tr("Group {} of {}", place_in(tour, board, pinned) + 1, tour.size()),
                 {Face::small, colours().muted, 0.5F});

    card.cut_right(widgets.px(4));
    const float line = card.size.y / 3;
    const bool in_atari = inspection.liberties.count() == 1;
    tally(ui, card.cut_top(line), tr("Stones"), inspection.group);
    tally(ui, card.cut_top(line), in_atari ? tr("Atari") : tr("Liberties"), inspection.liberties,
          in_atari ? colours().warning : colours().success);
    tally(ui, card, tr("Enemies"), inspection.enemies);
    widgets.row(6);
}

} // namespace tlg
