#include "core/utf8.hpp"
#include "games/terms.hpp"
#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "platform/host.hpp"
#include "text/language.hpp"

#include <algorithm>

namespace tlg {
namespace {

bool menu_item(Ui& ui, const std::string& id, std::string_view label, std::string_view key, bool enabled = true,
               bool checked = false) {
    Widgets& widgets = ui.widgets;
    Rect rect{vec(ImGui::GetCursorScreenPos()), {widgets.px(300), widgets.reach(28)}};
    const bool is_ours = !key.empty();
    key = widgets.for_fingers() ? "" : key;
    const bool chosen =
        ImGui::Selectable(("##" + id).c_str(), false, enabled ? 0 : ImGuiSelectableFlags_Disabled, im(rect.size));
    widgets.list({.kind = Item::Kind::button,
                  .id = id,
                  .text = std::string{label},
                  .rect = rect,
                  .enabled = enabled,
                  .selected = checked});
    const vec2 tick = rect.cut_left(widgets.px(22)).centre();
    if (checked) {
        ImGui::GetWindowDrawList()->AddCircleFilled(im(tick), widgets.px(3), colours().accent);
    }
    rect.cut_right(widgets.px(10));
    widgets.text(rect.cut_right(widgets.width_of(key, Face::small)), key,
                 {Face::small, enabled ? colours().muted : colours().disabled});
    widgets.text(rect, label, {.colour = enabled ? colours().text : colours().disabled, .may_shorten = !is_ours});
    return chosen;
}

void recent_files(Ui& ui) {
    constexpr std::size_t most_shown = 6;
    const std::vector<std::string>& files = ui.app.settings().recent_files;
    if (!files.empty()) {
        ui.widgets.rule(ui.widgets.row(9));
        ui.widgets.text(ui.widgets.row(22).inset(ui.widgets.px(22, 0)), tr("Recent files"),
                        {Face::small, colours().muted});
    }
    for (std::size_t i = 0; i < std::min(files.size(), most_shown); ++i) {
        if (menu_item(ui, fmt::format("menu/recent/{}", i), utf8_of(path_of(files[i]).filename()), "")) {
            ui.send(command::Open{path_of(files[i])});
        }
        if (ImGui::IsItemHovered()) {
            ui.widgets.tip(excerpt(files[i], 120));
        }
    }
}

void size_switch(Ui& ui, Rect rect) {
    constexpr std::array<std::string_view, 3> names{"9×9", "13×13", "19×19"};
    const auto current = std::ranges::find(offered_sizes, ui.game().geometry().size) - offered_sizes.begin();
    if (const auto choice = ui.widgets.segments("size", rect, names, static_cast<std::size_t>(current))) {
        ui.send(command::SwitchSize{offered_sizes[*choice]});
        ImGui::CloseCurrentPopup();
    }
}

bool menus_fill_the_bar(const Ui& ui) {
    return ui.layout.top_bar.size.x < ui.widgets.px(760);
}

void menu_items(Ui& ui, Menu menu) {
    if (menu == Menu::game && menus_fill_the_bar(ui)) {
        size_switch(ui, ui.widgets.control_row(36));
    }
    for (const Action& item : actions()) {
        if (item.menu != menu || (item.id == "full-screen" && !ui.input.has_full_screen)) {
            continue;
        }
        if (item.id == "quit") {
            recent_files(ui);
        }
        if (item.starts_group) {
            ui.widgets.rule(ui.widgets.row(9));
        }
        if (menu_item(ui, fmt::format("menu/{}", item.id), tr(item.label), name_of(item.key), item.is_enabled(ui),
                      item.is_checked(ui))) {
            item.perform(ui);
        }
    }
}

void menu(Ui& ui, const MenuTitle& title) {
    const std::string& label = tr(title.label);
    // ImGui moves a title on by half of the spacing, and lets it take all of the spacing on each side.
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const Rect place{vec(ImGui::GetCursorScreenPos()) - vec2{std::ceil(spacing / 2), 0},
                     {ui.widgets.width_of(label) + 2 * spacing, ImGui::GetFrameHeight()}};
    ui.widgets.list({.kind = Item::Kind::button, .id = std::string{title.id}, .text = label, .rect = place});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(ui.widgets.px(6, 7)));
    // One that is too long scrolls, and does not cover the bar.
    const vec2 window = vec(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowSizeConstraints({0, 0}, {window.x, window.y - ui.layout.top_bar.size.y - ui.widgets.px(8)});
    if (ImGui::BeginMenu(fmt::format("{}###{}", label, title.id).c_str())) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
        menu_items(ui, title.menu);
        ImGui::PopStyleVar();
        ImGui::EndMenu();
    }
    ImGui::PopStyleVar();
}

/// The most room that each menu's title can have on either side.
float widest_spacing(const Widgets& widgets, float width) {
    for (const MenuTitle& title : menus()) {
        width -= widgets.width_of(tr(title.label));
    }
    return std::floor(width / static_cast<float>(2 * menus().size()));
}

} // namespace

void top_bar(Ui& ui) {
    Widgets& widgets = ui.widgets;
    Rect rect = ui.layout.top_bar.inset(widgets.px(10, 0));
    rect.cut_right(widgets.px(4)); // ImGui cuts the bar off at the window's rounding.
    if (!ImGui::BeginMenuBar()) {
        return;
    }
    const vec2 margin{0, (rect.size.y - widgets.reach(32)) / 2};
    if (!menus_fill_the_bar(ui)) {
        size_switch(ui, rect.cut_right(widgets.px(240)).inset(margin));
    }
    if (in_browser) {
        action_button(ui, rect.cut_right(widgets.reach(40)).inset(margin), "copy-link",
                      {.icon = Icon::share, .look = Button::Look::quiet});
    }
    if (ui.layout.top_bar.size.x < widgets.px(roomy_layout.x)) {
        action_button(ui, rect.cut_left(widgets.reach(34)), "start", {.icon = Icon::home, .look = Button::Look::quiet});
    } else {
        widgets.emblem(rect.cut_left(widgets.px(24)).inset({0, (rect.size.y - widgets.px(24)) / 2}));
        rect.cut_left(widgets.px(10));
        widgets.text(rect.cut_left(widgets.width_of(application_name, Face::bold) + widgets.px(12)), application_name,
                     {Face::bold});
        const std::string& label = tr(action("start").label);
        rect.cut_right(widgets.px(10));
        action_button(ui, rect.cut_right(widgets.width_of(label) + widgets.px(50)).inset(margin), "start",
                      {.label = label, .icon = Icon::home});
    }

    const float spacing = std::min(widgets.px(20), widest_spacing(widgets, rect.size.x));
    ImGui::SetCursorPosX(rect.origin.x + std::ceil(spacing / 2));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{spacing, widgets.px(14)});
    for (const MenuTitle& title : menus()) {
        menu(ui, title);
    }
    ImGui::PopStyleVar();
    ImGui::EndMenuBar();
}

} // namespace tlg
