#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "games/terms.hpp"
#include "panels/panels.hpp"
#include "session/counting.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

template <class ValueOf>
void count_row(Widgets& widgets, std::string_view label, ValueOf value_of, Ink ink = {Face::small}) {
    Rect row = widgets.row(ink.face == Face::bold ? 24 : 20).inset(widgets.px(8, 0));
    for (const Side side : {Side::yang, Side::yin}) {
        widgets.text(row.cut_right(widgets.px(66)), value_of(side), {ink.face, ink.colour, 1, ink.may_shorten});
    }
    widgets.text(row, label, {ink.face, ink.face == Face::bold ? colours().text : colours().muted});
}

void whole_count(Ui& ui) {
    Widgets& widgets = ui.widgets;
    const Score score = ui.game().score();
    const auto for_yang = [](double points) {
        return [=](Side side) { return side == Side::yang ? format_real(points) : ""; };
    };
    const Geometry geometry = ui.game().geometry();
    for (const Floor floor : geometry.each_floor()) {
        const std::string_view label = floor == Floor::wood ? phrase("Wood") : phrase("Glass");
        count_row(widgets, tr(geometry.floors == 2 ? label : phrase("Board")), [&](Side side) {
            return fmt::format("{} + {}", score.stones[side].on(floor).count(),
                               score.territory[side].on(floor).count());
        });
    }
    count_row(widgets, tr("Komi"), for_yang(score.komi));
    if (score.handicap > 0) {
        count_row(widgets, tr("Handicap"), for_yang(score.handicap));
    }
    widgets.rule(widgets.row(5).inset(widgets.px(8, 0)));
    count_row(widgets, tr("Total"), [&](Side side) { return format_real(score.total(side)); }, {Face::bold});
}

void footnote(Widgets& widgets, std::string_view remark, Ink ink) {
    const float width = ImGui::GetContentRegionAvail().x - widgets.px(16);
    widgets.paragraph(Widgets::take(widgets.height_of(remark, width, ink.face)).inset(widgets.px(8, 0)), remark, ink);
}

} // namespace

void count_table(Ui& ui) {
    Widgets& widgets = ui.widgets;
    const Game& game = ui.game();
    const bool counted = shows_the_score(ui.session);
    count_row(widgets, counted ? tr("Stones + land") : "", [&](Side side) { return text::name(side, game.record()); },
              {.face = Face::small, .colour = colours().muted, .may_shorten = true});
    if (counted) {
        whole_count(ui);
    } else if (const int goal = game.record().captures_to_win(); goal > 0) {
        count_row(widgets, tr("Captured"),
                  [&](Side side) { return fmt::format("{} / {}", game.position().now().prisoners(side), goal); },
                  {Face::bold});
    } else {
        count_row(widgets, tr("Stones"), [&](Side side) { return std::to_string(game.board().stones(side).count()); });
        count_row(widgets, tr("Captured"),
                  [&](Side side) { return std::to_string(game.position().now().prisoners(side)); });
    }
    if (game.record().earlier_wins() != BySide<int>{}) {
        count_row(widgets, tr("Games won"), [&](Side side) { return std::to_string(tally_in(game)[side]); });
    }
    widgets.row(3);
    if (const std::string rules = game.record().territory_rules(); !rules.empty() && counted) {
        footnote(widgets, tr("Counted by area, not by the record’s rules ({}).", excerpt(rules, 20)),
                 {.face = Face::small, .colour = colours().warning, .id = "rules"});
    }
    widgets.row(8);
}

void estimate_card(Ui& ui) {
    Widgets& widgets = ui.widgets;
    const Advice* advice = ui.session.adviser().advice();
    Rect card = widgets.row(46);
    widgets.fill(card, colours().card, 9);
    card = card.inset(widgets.px(10, 4));
    widgets.text(card.cut_top(card.size.y / 2), tr("Estimate of the final score"), {Face::small, colours().muted});
    widgets.text(card, advice == nullptr ? "…" : text::estimate(advice->yin_lead, ui.game().record()),
                 {.face = Face::bold, .may_shorten = true, .id = "estimated-lead"});
    widgets.row(6);
}

} // namespace tlg
