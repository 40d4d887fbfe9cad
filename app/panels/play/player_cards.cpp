#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "session/contest.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace tlg {
namespace {

void draw_stones_of(const Ui& ui, Side side, vec2 middle, float radius) {
    const bool two_floors = ui.game().geometry().floors == 2;
    const vec2 apart = two_floors ? radius * vec2{0.5F, -0.42F} : vec2{0};
    draw_stone(side, Floor::wood, middle - apart, radius);
    if (two_floors) {
        draw_stone(side, Floor::glass, middle + apart, radius);
    }
}

/// The card of the side to play has that side's colour, which can be seen from across a table.
bool is_lit(const Ui& ui, Side side) {
    return ui.game().phase() == Phase::playing && ui.session.side_to_move() == side;
}

ImU32 ink_of(const Ui& ui, Side side, ImU32 otherwise) {
    return is_lit(ui, side) ? packed(palette::white) : otherwise;
}

ImU32 colour_of_time(const Ui& ui, const Clock& clock, Side side) {
    if (clock.short_of_time(side)) {
        return is_lit(ui, side) ? packed(palette::gold) : colours().warning;
    }
    return ink_of(ui, side, colours().muted);
}

/// The time in large figures, with what is left after it underneath.
void clock_face(Ui& ui, Rect& card, const Clock& clock, Side side) {
    Widgets& widgets = ui.widgets;
    const std::string time = text::time(clock.reading(side).seconds);
    const std::string reserve = text::reserve(clock.control(), clock.reading(side));
    // The figures differ in width, so the room is that of the widest, or the name beside it would tremble.
    const float figures = widgets.width_of(time.size() > 5 ? "0:00:00" : "00:00", Face::title);
    Rect face = card.cut_right(std::max(figures, widgets.width_of(reserve, Face::small)) + widgets.px(2));
    widgets.text(face.cut_bottom(reserve.empty() ? 0 : widgets.px(15)), reserve,
                 {Face::small, ink_of(ui, side, colours().muted), 1});
    widgets.text(face, time, {Face::title, colour_of_time(ui, clock, side), 1});
}

/// A character's portrait, with a stone to say its side. A person has their stones.
void draw_face_of(const Ui& ui, Side side, vec2 middle, float radius) {
    if (const Character* character = character_in(ui.game().record(), side)) {
        const vec2 reach{1.65F * radius};
        ui.widgets.portraits().draw(character->id, {middle - reach, 2.F * reach});
        draw_stone(side, Floor::wood, middle + 0.72F * reach, 0.5F * radius);
    } else {
        draw_stones_of(ui, side, middle, radius);
    }
}

/// Returns whether it leaves out the side's own name.
bool name_line(Ui& ui, Rect line, Side side) {
    const Record& record = ui.game().record();
    const std::string name = name_in(record, side);
    const std::string of_side = challenger_in(record) == side ? fmt::format("{} · {}", tr("You"), text::name(side))
                                                              : std::string{text::name(side)};
    ui.widgets.text(
        line, name.empty() ? of_side : name,
        {.face = Face::bold, .colour = ink_of(ui, side, colours().text), .may_shorten = !record.player(side).empty()});
    return !name.empty();
}

void wide_card(Ui& ui, Rect card, Side side, std::string_view state) {
    Widgets& widgets = ui.widgets;
    const Game& game = ui.game();
    draw_face_of(ui, side, card.cut_left(widgets.px(44)).centre() - widgets.px(4, 0), widgets.px(12));
    if (const auto& clock = game.clock()) {
        clock_face(ui, card, *clock, side);
    }
    const bool named = name_line(ui, card.cut_top(card.size.y / 2), side);
    if (game.clock()) {
        widgets.text(card, named || state.empty() ? text::name(side) : state,
                     {Face::small, ink_of(ui, side, colours().muted)});
        return;
    }
    if (!state.empty() && game.phase() == Phase::playing && computer_to_play(game)) {
        const float width = widgets.width_of(tr(action("move-now").label)) + widgets.px(14);
        action_button(ui, card.cut_right(width).inset(-widgets.px(0, 2)), "move-now");
    } else {
        widgets.text(card.cut_right(widgets.width_of(state, Face::small)), state,
                     {Face::small, ink_of(ui, side, colours().accent_hover)});
    }
    widgets.text(card, text::colours(side, game.geometry()), {Face::small, ink_of(ui, side, colours().muted)});
}

void narrow_card(Ui& ui, Rect card, Side side, std::string_view state) {
    Widgets& widgets = ui.widgets;
    draw_face_of(ui, side, card.cut_left(widgets.px(28)).centre() - widgets.px(4, 0), widgets.px(8));
    name_line(ui, card.cut_top(card.size.y / 2), side);
    if (const auto& clock = ui.game().clock()) {
        const Clock::Reading reading = clock->reading(side);
        const std::string periods = reading.periods > 0 ? fmt::format("×{}", reading.periods) : "";
        widgets.text(card.cut_right(widgets.width_of(periods, Face::small)), periods,
                     {Face::small, ink_of(ui, side, colours().muted)});
        widgets.text(card, text::time(reading.seconds), {Face::bold, colour_of_time(ui, *clock, side)});
    } else {
        widgets.text(card, state, {Face::small, ink_of(ui, side, colours().accent_hover)});
    }
}

} // namespace

void player_cards(Ui& ui, Rect rect) {
    const Widgets& widgets = ui.widgets;
    const Game& game = ui.game();
    const bool stacked = rect.size.y > widgets.px(100);
    const vec2 half = rect.size / 2.F;
    for (const Side side : both_sides) {
        Rect card = stacked ? rect.cut_top(half.y) : rect.cut_left(half.x).inset(widgets.px(2, 0));
        card.cut_bottom(widgets.px(6));
        const auto result = game.result();
        std::string_view state;
        if (is_lit(ui, side)) {
            state = tr("to play");
        } else if (result && result->winner == side) {
            state = tr("won");
        }
        const ImU32 resting = state.empty() ? colours().card : colours().accent_wash;
        widgets.fill(card, is_lit(ui, side) ? packed(palette::turn(side)) : resting, 10);
        (card.size.x < widgets.px(230) ? narrow_card : wide_card)(ui, card.inset(widgets.px(9, 5)), side, state);
    }
}

} // namespace tlg
