#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "session/counting.hpp"
#include "session/ending_words.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

void headline(Ui& ui, std::string_view verdict, std::string_view detail, ImU32 wash) {
    Widgets& widgets = ui.widgets;
    const vec2 padding = widgets.px(10, 4);
    const float width = ImGui::GetContentRegionAvail().x - 2 * padding.x;
    const float first = widgets.height_of(verdict, width, Face::bold);
    Rect card = Widgets::take(first + widgets.height_of(detail, width, Face::small) + 2 * padding.y);
    widgets.fill(card, wash, 10);
    card = card.inset(padding);
    widgets.paragraph(card.cut_top(first), verdict, {.face = Face::bold, .id = "count/verdict"});
    widgets.paragraph(card, detail, {.face = Face::small, .id = "lead"});
    widgets.row(3);
}

void unfinished_card(Ui& ui, Point place) {
    headline(ui, tr("The game is not finished"),
             tr("It can still be won or lost at {}.", name_of(place, ui.game().geometry())), colours().warning_wash);
    action_button(ui, ui.widgets.control_row(38), "play-on", {.look = Button::Look::primary});
    quiet_actions(ui, {{"finish-for-us", tr("Finish for us")}, {"count-anyway", tr("Count anyway")}});
}

void acceptance_row(Ui& ui) {
    Rect row = ui.widgets.control_row(38);
    if (!needs_both_sides(ui.session)) {
        action_button(ui, row, "accept-count", {.look = Button::Look::primary});
        return;
    }
    const float half = row.size.x / 2;
    for (const Side side : both_sides) {
        const std::string label = tr("{} accepts", excerpt(text::name(side, ui.game().record()), 7));
        const bool done = ui.session.referee().has_accepted(side);
        command_button(ui, row.cut_left(half), side == Side::yin ? "accept-count/yin" : "accept-count/yang",
                       command::AcceptCount{side},
                       {.label = label, .look = done ? Button::Look::normal : Button::Look::primary});
    }
}

} // namespace

void counting_card(Ui& ui) {
    const Count* count = ui.session.referee().count();
    if (count == nullptr) {
        ui.widgets.note(tr("Looking for dead groups…"), colours().card, {.id = "count/verdict"});
        return;
    }
    if (const auto place = ui.session.referee().objection()) {
        unfinished_card(ui, *place);
        return;
    }
    const Score score = ui.game().score();
    const auto [less, more] = std::minmax({score.total(Side::yin), score.total(Side::yang)});
    headline(ui, count->finished() ? tr("The game is finished") : tr("Counted as it stands"),
             fmt::format("{} ({} : {})", who_leads(ui.game()), format_real(more), format_real(less)), colours().card);
    acceptance_row(ui);
    quiet_actions(ui, {{"play-on", tr("Play on")}, {"show-capture", tr("Show me")}});
    for (const std::string_view id : {"reset-marks", "fill-neutral"}) {
        if (action(id).is_enabled(ui)) {
            action_button(ui, ui.widgets.control_row(30), id, {.look = Button::Look::quiet});
        }
    }
}

} // namespace tlg
