#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"

#include <algorithm>

namespace tlg {
namespace {

constexpr Button::Look quiet = Button::Look::quiet;
constexpr std::array<std::string_view, 4> named_views{"open-view", "closed-view", "top-view", "side-view"};

/// The buttons that have an icon or a digit, in their order.
std::vector<std::pair<std::string_view, Button>> small_buttons(const Ui& ui) {
    std::vector<std::pair<std::string_view, Button>> buttons;
    if (ui.game().geometry().floors == 2) {
        buttons = {{"floor-1", {.label = "1", .look = quiet}}, {"floor-2", {.label = "2", .look = quiet}}};
        if (!ui.layout.tight) {
            buttons.push_back({"fade", {.icon = Icon::fade, .look = quiet}});
        }
    }
    buttons.push_back({"reset-view", {.icon = Icon::reset, .look = quiet}});
    if (ui.layout.flats[Floor::wood].empty()) {
        buttons.push_back({"large-flat-boards", {.icon = Icon::grid, .look = quiet}});
    }
    return buttons;
}

void as_a_column(Ui& ui, Rect rect) {
    const Widgets& widgets = ui.widgets;
    widgets.fill(rect, colours().veil, 12);
    rect = rect.inset(vec2{widgets.px(3)});
    const auto buttons = small_buttons(ui);
    const std::size_t others = 1 + (buttons.size() + 1) / 2;
    std::span<const std::string_view> views = named_views;
    const auto each_row = [&] { return std::floor(rect.size.y / static_cast<float>(views.size() + others)); };
    while (views.size() > 2 && each_row() < widgets.reach(0)) { // The menu has them all.
        views = views.first(views.size() - 1);
    }
    const float height = each_row();
    for (const std::string_view view : views) {
        action_button(ui, rect.cut_top(height), view, {.look = quiet});
    }
    action_button(ui, rect.cut_top(height), "inspect", {.icon = Icon::lens, .look = quiet});
    Rect row;
    for (const auto& [id, look] : buttons) {
        row = row.empty() ? rect.cut_top(height) : row;
        action_button(ui, row.cut_left(rect.size.x / 2), id, look);
    }
}

void as_a_row(Ui& ui, Rect rect) {
    Widgets& widgets = ui.widgets;
    const bool two_floors = ui.game().geometry().floors == 2;
    const float margin = widgets.px(ui.layout.tight ? 4 : 8);
    rect = rect.inset({std::max(margin, std::floor((rect.size.x - widgets.px((two_floors ? 660.F : 400.F) +
                                                                             (widgets.for_fingers() ? 70.F : 0.F))) /
                                                   2)),
                       0});
    widgets.fill(rect, colours().veil, 12);
    rect = rect.inset(vec2{widgets.px(4)});

    const auto buttons = small_buttons(ui);
    for (const std::string_view view : named_views) {
        const float width =
            std::max(widgets.width_of(tr(action(view).label)) + 2 * margin + widgets.px(2), widgets.reach(0));
        if (rect.size.x - width < widgets.reach(0) * static_cast<float>(buttons.size() + 1)) {
            break; // The menu has them all.
        }
        action_button(ui, rect.cut_left(width), view, {.look = quiet});
    }
    const float each = std::min(widgets.reach(31), rect.size.x / static_cast<float>(buttons.size() + 1));
    Rect small = rect.cut_right(each * static_cast<float>(buttons.size()));
    const float worded = widgets.width_of(tr("Inspect")) + widgets.px(38);
    const bool has_word = rect.size.x >= worded;
    action_button(ui, rect.cut_left(has_word ? worded : each), "inspect",
                  {.label = has_word ? std::string_view{tr("Inspect")} : "", .icon = Icon::lens, .look = quiet});
    for (const auto& [id, look] : buttons) {
        action_button(ui, small.cut_left(each), id, look);
    }

    if (two_floors && rect.size.x >= widgets.px(130)) {
        const Ink label{Face::small, colours().muted, 0.8F};
        widgets.text(rect.cut_right(widgets.px(42)), tr("Floor"), label);
        widgets.text(rect.cut_left(widgets.px(36)), tr("Gap"), label);
        if (float gap = ui.camera.goal().gap;
            widgets.slider("gap", rect, tr("The gap between the floors  (Page Up, Page Down)"), gap)) {
            ui.camera.set_gap(gap);
        }
    }
}

} // namespace

void view_controls(Ui& ui, Rect rect) {
    (rect.size.y > rect.size.x ? as_a_column : as_a_row)(ui, rect);
}

} // namespace tlg
