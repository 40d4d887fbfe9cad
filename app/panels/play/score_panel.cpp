#include "core/strings.hpp"
#include "core/utf8.hpp"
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
    ui.widgets.text(line.cut_right(ui.widgets.width_of(time, Face::bold) + ui.widgets.px(4)), time,
                    {Face::bold, clock.short_of_time(side) ? colours::warning : calm, 1});
}

void player_card(Ui& ui, Rect card, Side side) {
    Widgets& widgets = ui.widgets;
    const Play& play = ui.play();
    const auto result = play.result();
    const bool to_play = play.phase() == Phase::playing && play.to_play() == side;
    const bool won = result && result->winner == side;
    if (to_play || won) {
        widgets.fill(card, colours::accent, 10);
    }
    widgets.fill(card.inset(vec2{to_play || won ? 1.F : 0.F}), to_play || won ? colours::accent_wash : colours::card,
                 9);

    card = card.inset(widgets.px(10, 7));
    const vec2 stones = card.cut_left(widgets.px(46)).centre() - widgets.px(4, 0);
    const bool two_floors = play.geometry().floors == 2;
    draw_stone(side, Floor::wood, stones + (two_floors ? widgets.px(-6, 5) : vec2{0}), widgets.px(12));
    if (two_floors) {
        draw_stone(side, Floor::glass, stones + widgets.px(6, -5), widgets.px(12));
    }

    Rect upper = card.cut_top(card.size.y / 2);
    if (const auto& clock = play.clock()) {
        clock_face(ui, upper, *clock, side, to_play);
    }
    const int level = play.record().levels()[side];
    std::string player = text::player(play.record().player(side), level);
    if (level > 0 && widgets.width_of(player, Face::bold) > upper.size.x) {
        player = tr("Level {}", level);
    }
    const std::string title = fmt::format("{} {}", text::sign(side), text::name(side));
    widgets.text(upper, player.empty() ? title : player,
                 {.face = Face::bold, .may_shorten = !play.record().player(side).empty()});

    if (to_play && computer_to_play(ui.play())) {
        action_button(
            ui,
            card.cut_right(widgets.width_of(tr(action("move-now").label)) + widgets.px(14)).inset(-widgets.px(0, 2)),
            "move-now");
    } else if (to_play || won) {
        const std::string_view state = won ? tr("won") : tr("to play");
        Rect& line = play.clock() || !player.empty() ? card : upper;
        widgets.text(line.cut_right(widgets.width_of(state, Face::small)), state, {Face::small, colours::accent_hover});
    }
    const std::string stone_colours =
        two_floors ? tr("{} and {}", text::colour(side, Floor::wood), text::colour(side, Floor::glass))
                   : std::string{text::colour(side, Floor::wood)};
    widgets.text(card, player.empty() ? stone_colours : title, {Face::small, colours::muted});
}

void estimate_card(Ui& ui, Rect card) {
    Widgets& widgets = ui.widgets;
    const Advice* advice = ui.session.adviser().advice();
    widgets.fill(card, colours::card, 9);
    card = card.inset(widgets.px(10, 3));
    widgets.text(card.cut_top(card.size.y / 2), tr("Estimate of the final score"), {Face::small, colours::muted});
    widgets.text(card, advice == nullptr ? "…" : text::estimate(advice->yin_lead),
                 {.face = Face::bold, .id = "estimated-lead"});
}

template <class ValueOf>
void count_row(Widgets& widgets, Rect& room, std::string_view label, ValueOf value_of, Ink ink) {
    Rect row = room.cut_top(widgets.px(ink.face == Face::bold ? 24 : 20)).inset(widgets.px(10, 0));
    for (const Side side : {Side::yang, Side::yin}) {
        widgets.text(row.cut_right(widgets.px(side == Side::yang ? 56 : 40)), value_of(side),
                     {ink.face, ink.colour, 1});
    }
    widgets.text(row, label, {ink.face, ink.face == Face::bold ? colours::text : colours::muted});
}

} // namespace

void score_panel(Ui& ui, Rect& room) {
    for (const Side side : both_sides) {
        player_card(ui, room.cut_top(ui.widgets.px(52)), side);
        room.cut_top(ui.widgets.px(6));
    }
    count_table(ui, room);
}

void count_table(Ui& ui, Rect& room) {
    Widgets& widgets = ui.widgets;

    const Score score = ui.play().score();
    const Ink part{Face::small};
    const Ink aside{Face::small, colours::muted};
    const auto for_yang = [](double points) {
        return [=](Side side) { return side == Side::yang ? format_real(points) : ""; };
    };
    count_row(
        widgets, room, ui.play().phase() == Phase::playing ? tr("Count so far") : tr("Count"),
        [](Side side) { return text::name(side); }, aside);
    const auto points_row = [&](std::string_view label, const BySide<Bitboard>& points, const Bitboard& within) {
        count_row(
            widgets, room, label, [&](Side side) { return std::to_string((points[side] & within).count()); }, part);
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
    count_row(widgets, room, tr("Komi"), for_yang(score.komi), part);
    if (score.handicap > 0) {
        count_row(widgets, room, tr("Handicap"), for_yang(score.handicap), part);
    }
    widgets.rule(room.cut_top(widgets.px(5)).inset(widgets.px(10, 0)));
    count_row(widgets, room, tr("Total"), [&](Side side) { return format_real(score.total(side)); }, {Face::bold});
    count_row(
        widgets, room, tr("Prisoners"),
        [&](Side side) { return std::to_string(ui.play().game().position().prisoners(side)); }, aside);
    if (const std::string rules = ui.play().record().territory_rules();
        !rules.empty() && ui.play().phase() != Phase::playing) {
        const std::string remark = tr("Counted by area, not by the record’s rules ({}).", excerpt(rules, 20));
        const float width = room.size.x - widgets.px(20);
        widgets.paragraph(room.cut_top(widgets.height_of(remark, width, Face::small)).inset(widgets.px(10, 0)), remark,
                          {.face = Face::small, .colour = colours::warning, .id = "rules"});
    }
    if (ui.session.adviser().shows_estimate() && ui.play().phase() == Phase::playing) {
        estimate_card(ui, room.cut_top(widgets.px(50)).inset(widgets.px(0, 3)));
    }
    room.cut_top(widgets.px(8));
}

} // namespace tlg
