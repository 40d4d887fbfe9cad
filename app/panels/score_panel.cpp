#include "core/strings.hpp"
#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <fmt/core.h>

namespace tlg {
namespace {

void clock_face(Ui& ui, Rect& line, const Clock& clock, Side side, bool to_play) {
    const std::string time = text::describe(clock.reading(side));
    const ImU32 calm = to_play && ui.session.clock_running() ? colours::text : colours::muted;
    ui.kit.text(line.cut_right(ui.kit.width_of(time, Face::bold) + ui.kit.px(4)), time,
                {Face::bold, clock.short_of_time(side) ? colours::warning : calm, 1});
}

void player_card(Ui& ui, Rect card, Side side) {
    Kit& kit = ui.kit;
    const Play& play = ui.play();
    const auto result = play.result();
    const bool to_play = play.phase() == Phase::playing && play.to_play() == side;
    const bool won = result && result->winner == side;
    if (to_play || won) {
        kit.fill(card, colours::accent, 10);
    }
    kit.fill(card.inset(vec2{to_play || won ? 1.F : 0.F}), to_play || won ? colours::accent_wash : colours::card, 9);

    card = card.inset(kit.px(10, 7));
    const vec2 stones = card.cut_left(kit.px(46)).centre() - kit.px(4, 0);
    const bool two_floors = play.geometry().floors == 2;
    draw_stone(side, Floor::wood, stones + (two_floors ? kit.px(-6, 5) : vec2{0}), kit.px(12));
    if (two_floors) {
        draw_stone(side, Floor::glass, stones + kit.px(6, -5), kit.px(12));
    }

    Rect upper = card.cut_top(card.size.y / 2);
    if (const auto& clock = play.clock()) {
        clock_face(ui, upper, *clock, side, to_play);
    }
    const int level = play.record().levels()[side];
    std::string player = text::player(play.record().player(side), level);
    if (level > 0 && kit.width_of(player, Face::bold) > upper.size.x) {
        player = tr("Level {}", level);
    }
    const std::string title = fmt::format("{} {}", text::sign(side), text::name(side));
    kit.text(upper, player.empty() ? title : player, {Face::bold});

    if (to_play && ui.session.computer_to_play()) {
        action_button(ui, card.cut_right(kit.width_of(tr(actions::move_now.label)) + kit.px(14)).inset(-kit.px(0, 2)),
                      actions::move_now);
    } else if (to_play || won) {
        const std::string_view state = won ? tr("won") : tr("to play");
        Rect& line = play.clock() || !player.empty() ? card : upper;
        kit.text(line.cut_right(kit.width_of(state, Face::small)), state, {Face::small, colours::accent_hover});
    }
    const std::string stone_colours =
        two_floors ? tr("{} and {}", text::colour(side, Floor::wood), text::colour(side, Floor::glass))
                   : std::string{text::colour(side, Floor::wood)};
    kit.text(card, player.empty() ? stone_colours : title, {Face::small, colours::muted});
}

void estimate_card(Ui& ui, Rect card) {
    Kit& kit = ui.kit;
    const Advice* advice = ui.session.advice();
    kit.fill(card, colours::card, 9);
    card = card.inset(kit.px(10, 3));
    kit.text(card.cut_top(card.size.y / 2), tr("Estimate of the final score"), {Face::small, colours::muted});
    kit.text(card, advice == nullptr ? "…" : text::estimate(advice->yin_lead), {Face::bold});
}

template <class ValueOf>
void count_row(Kit& kit, Rect& room, std::string_view label, ValueOf value_of, Ink ink) {
    Rect row = room.cut_top(kit.px(ink.face == Face::bold ? 24 : 20)).inset(kit.px(10, 0));
    for (const Side side : {Side::yang, Side::yin}) {
        kit.text(row.cut_right(kit.px(side == Side::yang ? 56 : 40)), value_of(side), {ink.face, ink.colour, 1});
    }
    kit.text(row, label, {ink.face, ink.face == Face::bold ? colours::text : colours::muted});
}

} // namespace

void score_panel(Ui& ui, Rect& room) {
    for (const Side side : both_sides) {
        player_card(ui, room.cut_top(ui.kit.px(52)), side);
        room.cut_top(ui.kit.px(6));
    }
    count_table(ui, room);
}

void count_table(Ui& ui, Rect& room) {
    Kit& kit = ui.kit;

    const Score score = ui.play().score();
    const Ink part{Face::small};
    const Ink aside{Face::small, colours::muted};
    const auto for_yang = [](double points) {
        return [=](Side side) { return side == Side::yang ? format_real(points) : ""; };
    };
    count_row(
        kit, room, ui.play().phase() == Phase::playing ? tr("Count so far") : tr("Count"),
        [](Side side) { return text::name(side); }, aside);
    const auto points_row = [&](std::string_view label, const BySide<Bitboard>& points, const Bitboard& within) {
        count_row(kit, room, label, [&](Side side) { return std::to_string((points[side] & within).count()); }, part);
    };
    const Bitboard& all = ui.play().geometry().points();
    if (ui.play().geometry().floors == 2 && (ui.play().phase() == Phase::counting || ui.play().counted())) {
        points_row(tr("Stones, floor 1"), score.stones, all.on(Floor::wood));
        points_row(tr("Stones, floor 2"), score.stones, all.on(Floor::glass));
        points_row(tr("Territory, floor 1"), score.territory, all.on(Floor::wood));
        points_row(tr("Territory, floor 2"), score.territory, all.on(Floor::glass));
    } else {
        points_row(tr("Stones"), score.stones, all);
        points_row(tr("Territory"), score.territory, all);
    }
    count_row(kit, room, tr("Komi"), for_yang(score.komi), part);
    if (score.handicap > 0) {
        count_row(kit, room, tr("Handicap"), for_yang(score.handicap), part);
    }
    kit.rule(room.cut_top(kit.px(5)).inset(kit.px(10, 0)));
    count_row(kit, room, tr("Total"), [&](Side side) { return format_real(score.total(side)); }, {Face::bold});
    count_row(
        kit, room, tr("Prisoners"),
        [&](Side side) { return std::to_string(ui.play().game().position().prisoners(side)); }, aside);
    if (ui.session.focus().estimate && ui.play().phase() == Phase::playing) {
        estimate_card(ui, room.cut_top(kit.px(50)).inset(kit.px(0, 3)));
    }
    room.cut_top(kit.px(8));
}

} // namespace tlg
