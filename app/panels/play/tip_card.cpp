#include "panels/panels.hpp"
#include "text/language.hpp"

namespace tlg {

void tip_card(Ui& ui, Rect strip, Tip tip) {
    Widgets& widgets = ui.widgets;
    Rect card = strip.inset({std::max(widgets.px(4), std::floor((strip.size.x - widgets.px(720)) / 2)), widgets.px(2)});
    widgets.fill(card, colours().accent, 12);
    widgets.fill(card.inset(vec2{widgets.px(2)}), colours().accent_wash, 10);
    const Rect end = card.cut_right(widgets.reach(36));
    if (widgets.button("tip/dismiss", end.inset({0, std::floor((end.size.y - widgets.reach(36)) / 2)}),
                       {.icon = Icon::close, .look = Button::Look::quiet, .tip = tr("Dismiss  (Esc)")})) {
        ui.send(command::DismissTip{});
    }
    if (card.size.x > widgets.px(520)) {
        const Rect place = card.cut_right(widgets.width_of(tr("No more tips")) + widgets.px(16));
        if (widgets.button("tip/no-more", place.inset({0, std::floor((place.size.y - widgets.reach(36)) / 2)}),
                           {.label = tr("No more tips"), .look = Button::Look::quiet})) {
            ui.send(command::ChangeSettings{with_tips(ui.app.settings(), false)});
            ui.send(command::DismissTip{});
        }
    }
    card.cut_left(widgets.px(10));
    const std::string& words = words_of(tip);
    const bool roomy = widgets.height_of(words, card.size.x) <= card.size.y - widgets.px(4);
    widgets.centred(card, words, {.face = roomy ? Face::body : Face::small, .id = "tip"});
}

} // namespace tlg
