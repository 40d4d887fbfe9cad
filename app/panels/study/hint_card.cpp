#include "panels/panels.hpp"
#include "text/language.hpp"
#include "text/reasons.hpp"

#include <fmt/format.h>

namespace tlg {

void hint_card(Ui& ui) {
    Widgets& widgets = ui.widgets;
    const auto hints = ui.session.adviser().hints();
    const vec2 margin = widgets.px(8, 6);
    const float arrow = widgets.px(22);
    for (std::size_t rank = 0; rank < hints.size(); ++rank) {
        const std::string words =
            fmt::format("{}. {}", rank + 1, text::explain(hints[rank], ui.game().to_play(), ui.game().record()));
        const float width = ImGui::GetContentRegionAvail().x - 2 * margin.x - arrow;
        Rect card =
            Widgets::take(std::max(widgets.height_of(words, width, Face::small) + 2 * margin.y, widgets.reach(0)));
        const auto [pressed, hovered] =
            widgets.touch(fmt::format("hint/{}", rank + 1), card, {.kind = Item::Kind::button, .text = words});
        const ImU32 wash = rank == 0 ? colours().success_wash : colours().card;
        widgets.fill(card, hovered ? colours().control : wash, 10);
        draw_icon(Icon::forward, card.cut_right(arrow).centre(), widgets.px(13), colours().muted);
        widgets.paragraph(card.inset(margin), words, {Face::small});
        if (hovered) {
            widgets.tip(tr("Show how it may go"));
        }
        if (pressed) {
            ui.send(command::ShowLine{{LineName::Kind::hint, rank}});
        }
        widgets.row(4);
    }
}

} // namespace tlg
