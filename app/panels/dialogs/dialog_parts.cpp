#include "panels/dialogs.hpp"
#include "text/language.hpp"
#include "text/listing.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tlg {
namespace {

void thumbnail(const Widgets& widgets, Rect rect, const Board& board, Floor floor) {
    widgets.fill(rect, packed(floor == Floor::wood ? palette::wood : palette::rgb(0x6C8286)), 3);
    const float spacing = rect.size.x / static_cast<float>(board.geometry().size + 1);
    for (const Side side : both_sides) {
        for (const Point point : board.stones(side).on(floor)) {
            const vec2 place = rect.origin + spacing * vec2{point.column() + 1, board.geometry().size - point.row()};
            ImGui::GetWindowDrawList()->AddCircleFilled(im(place), spacing / 2, packed(palette::stone(side, floor)),
                                                        spacing < 4 ? 5 : 10);
        }
    }
}

} // namespace

Answer answer_row(Ui& ui, Button yes, std::string_view no) {
    Widgets& widgets = ui.widgets;
    Rect row = Widgets::take(widgets.px(6) + widgets.reach(38));
    row.cut_top(widgets.px(6));
    const auto width_for = [&](std::string_view label) {
        return std::max(widgets.px(96), widgets.width_of(label, Face::bold) + widgets.px(32));
    };
    const Rect yes_rect = row.cut_right(yes.label.empty() ? 0 : width_for(yes.label));
    row.cut_right(yes.label.empty() ? 0 : widgets.px(8));
    if (widgets.button("no", row.cut_right(width_for(no)), {.label = no, .is_default = yes.label.empty()}) ||
        ui.input.key == Key{SDLK_ESCAPE}) {
        return Answer::no;
    }
    yes.look = Button::Look::primary;
    return !yes.label.empty() && widgets.button("yes", yes_rect, yes) ? Answer::yes : Answer::none;
}

bool is_narrow(const Widgets& widgets) {
    return ImGui::GetContentRegionAvail().x < widgets.px(380);
}

Rect labelled_row(Widgets& widgets, std::string_view label) {
    if (is_narrow(widgets)) {
        Rect rows = Widgets::take(widgets.px(18) + widgets.reach(34));
        widgets.text(rows.cut_top(widgets.px(18)), label, {Face::small, colours().muted});
        return rows;
    }
    Rect row = widgets.control_row(34);
    widgets.text(row.cut_left(widgets.px(116)), label, {.colour = colours().muted});
    return row;
}

Rect list_area(Ui& ui, float points, float points_below) {
    constexpr float margins = 50;
    const float left = ImGui::GetIO().DisplaySize.y - ImGui::GetCursorPosY() - ui.widgets.reach(38) -
                       ui.widgets.px(margins + points_below);
    return Widgets::take(std::min(ui.widgets.px(points), std::max(left, ui.widgets.px(60))));
}

bool game_row(Widgets& widgets, std::size_t index, Rect rect, const Summary& game, std::string_view when) {
    const auto [pressed, hovered] = widgets.touch(fmt::format("game/{}", index), rect);
    if (hovered) {
        widgets.fill(rect, colours().control);
    }
    rect = rect.inset(vec2{widgets.px(6)});
    const Geometry geometry = game.board.geometry();
    Rect pictures = rect.cut_left(2 * rect.size.y + widgets.px(18));
    for (const Floor floor : geometry.each_floor()) {
        thumbnail(widgets, pictures.cut_left(rect.size.y), game.board, floor);
        pictures.cut_left(widgets.px(4));
    }

    const auto [players, outcome, occasion] = text::listing_of(game, when);
    const float line = rect.size.y / 3;
    widgets.text(rect.cut_top(line), players, {.face = Face::bold, .may_shorten = true});
    widgets.text(rect.cut_top(line), outcome, {.face = Face::small, .may_shorten = true});
    widgets.text(rect, occasion, {.face = Face::small, .colour = colours().muted, .may_shorten = true});
    return pressed;
}

} // namespace tlg
