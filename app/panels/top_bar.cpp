#include "core/utf8.hpp"
#include "model/terms.hpp"
#include "panels/actions.hpp"
#include "panels/panels.hpp"
#include "text/language.hpp"

#include <algorithm>

namespace tlg {
namespace {

bool menu_item(Ui& ui, std::string_view label, std::string_view key, bool enabled = true, bool checked = false) {
    Kit& kit = ui.kit;
    Rect rect{vec(ImGui::GetCursorScreenPos()), kit.px(292, 28)};
    const bool chosen = ImGui::Selectable("##item", false, enabled ? 0 : ImGuiSelectableFlags_Disabled, im(rect.size));
    const vec2 tick = rect.cut_left(kit.px(22)).centre();
    if (checked) {
        ImGui::GetWindowDrawList()->AddCircleFilled(im(tick), kit.px(3), colours::accent);
    }
    rect.cut_right(kit.px(10));
    kit.text(rect.cut_right(kit.width_of(key, Face::small)), key,
             {Face::small, enabled ? colours::muted : colours::disabled});
    kit.text(rect, label, {.colour = enabled ? colours::text : colours::disabled});
    return chosen;
}

/// A null action is a rule between two groups.
void items(Ui& ui, std::initializer_list<const Action*> list) {
    for (const Action* action : list) {
        ImGui::PushID(action);
        if (action == nullptr) {
            ui.kit.rule(ui.kit.row(9));
        } else if (menu_item(ui, tr(action->label), name_of(action->key), action->enabled(ui.session),
                             action->checked != nullptr && action->checked(ui.session))) {
            action->run(ui);
        }
        ImGui::PopID();
    }
}

void recent_files(Ui& ui) {
    constexpr std::size_t most_shown = 6;
    const std::span<const std::string> files = ui.session.settings().recent_files;
    if (!files.empty()) {
        items(ui, {nullptr});
        ui.kit.text(ui.kit.row(22).inset(ui.kit.px(22, 0)), tr("Recent files"), {Face::small, colours::muted});
    }
    for (const std::string& file : files.first(std::min(files.size(), most_shown))) {
        ImGui::PushID(&file);
        if (menu_item(ui, utf8_of(path_of(file).filename()), "")) {
            ui.send(command::Open{path_of(file)});
        }
        if (ImGui::IsItemHovered()) {
            ui.kit.tip(excerpt(file, 120));
        }
        ImGui::PopID();
    }
}

template <class Fill>
void menu(Ui& ui, const std::string& title, Fill fill) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(ui.kit.px(6, 7)));
    if (ImGui::BeginMenu(title.c_str())) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{0, 0});
        fill();
        ImGui::PopStyleVar();
        ImGui::EndMenu();
    }
    ImGui::PopStyleVar();
}

void menus(Ui& ui) {
    using namespace actions;
    menu(ui, tr("Game"), [&] {
        items(ui, {&new_game, &play_computer, &rematch, &actions::open, &library, nullptr, &save, &save_as,
                   &save_picture, nullptr, &details, &settings});
        recent_files(ui);
        items(ui, {nullptr, &quit});
    });
    menu(ui, tr("Play"), [&] {
        items(ui, {&type_point, &pass, &resign, &move_now, &actions::pause, nullptr, &hint, &estimate, nullptr,
                   &accept_count, &fill_neutral, &play_on, &reopen_count, nullptr, &actions::review, &try_again});
    });
    menu(ui, tr("Edit"), [&] {
        items(ui, {&undo, &redo, nullptr, &copy, &paste, nullptr, &comment, &set_up, nullptr, &previous_variation,
                   &next_variation, &promote, &delete_variation});
    });
    menu(ui, tr("View"), [&] {
        items(ui, {&open_view, &closed_view, &top_view, &side_view, &reset_view, nullptr, &floor_1, &floor_2, &fade,
                   &inspect, nullptr, &coordinates, &move_numbers, &atari, nullptr, &large_flat_boards, &full_screen});
    });
    menu(ui, tr("Learn"), [&] { items(ui, {&new_to_go, &know_go, &lessons, nullptr, &help}); });
}

} // namespace

void top_bar(Ui& ui, Rect rect) {
    Kit& kit = ui.kit;
    rect = rect.inset(kit.px(12, 0));
    if (!ImGui::BeginMenuBar()) {
        return;
    }
    kit.emblem(rect.cut_left(kit.px(24)).inset({0, (rect.size.y - kit.px(24)) / 2}));
    rect.cut_left(kit.px(10));
    kit.text(rect.cut_left(kit.width_of(application_name, Face::bold) + kit.px(22)), application_name, {Face::bold});

    ImGui::SetCursorPosX(rect.origin.x);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(kit.px(20, 14)));
    menus(ui);
    ImGui::PopStyleVar();

    constexpr std::array<std::string_view, 3> names{"9×9", "13×13", "19×19"};
    const auto current = std::ranges::find(offered_sizes, ui.play().geometry().size) - offered_sizes.begin();
    const Rect sizes = rect.cut_right(kit.px(224)).inset(kit.px(0, 7));
    if (const auto choice = kit.segments(sizes, names, static_cast<std::size_t>(current))) {
        ui.send(command::SwitchSize{offered_sizes[*choice]});
    }
    ImGui::EndMenuBar();
}

} // namespace tlg
