#include "panels/workspace.hpp"

#include "panels/actions.hpp"
#include "panels/dialogs.hpp"
#include "panels/steering.hpp"

namespace tlg {
namespace {

bool popup_open() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

LayoutNeeds needs_of(const Desk& desk) {
    const Session& session = desk.shown();
    const bool setting_up = session.focus().tool != Tool::play;
    const bool review = !setting_up && (session.focus().review || session.review_progress());
    return {.geometry = session.play().geometry(),
            .large_flat_boards = session.settings().large_flat_boards,
            .trouble = !desk.game().storage_trouble().empty(),
            .result = !setting_up && !review && !desk.lesson() && session.play().phase() == Phase::over,
            .task = setting_up || (!review && session.play().phase() == Phase::counting),
            .review = review};
}

} // namespace

Wishes Workspace::draw(const Desk& desk, const Input& input, Kit& kit, Rig& rig, float density) {
    const Session& session = desk.shown();
    if (cursor_) {
        cursor_ = cursor_->on(session.focus().floor);
        if (vec(ImGui::GetIO().MouseDelta) != vec2{0} || !session.play().geometry().contains(*cursor_)) {
            cursor_.reset();
        }
    }
    Ui ui{desk, session, input, kit, rig, density, cursor_};
    ui.wishes.pointed = cursor_;
    // Keys belong to a dialog or a menu while one is open, and to the frame that closes it.
    ui.has_keys = !dialog_ && !had_popup_;
    const vec2 heading{rig.goal().yaw, rig.goal().pitch};

    draw_panels(ui);
    if (!dialog_) {
        dialog_ = question_dialog(session);
    }
    draw_dialog(ui);
    if (input.key && ui.has_keys) {
        press(ui, *input.key);
    }
    if (desk.lesson() && heading != vec2{rig.goal().yaw, rig.goal().pitch}) {
        ui.send(command::Orbited{});
    }
    if (ui.wishes.dialog) {
        dialog_ = std::move(ui.wishes.dialog);
    }

    // ImGui's own navigation would take the arrows, Space and Enter from the board.
    had_popup_ = popup_open();
    ImGui::GetIO().ConfigFlags = had_popup_ || dialog_ ? ImGuiConfigFlags_NavEnableKeyboard : ImGuiConfigFlags_None;
    return std::move(ui.wishes);
}

void Workspace::draw_panels(Ui& ui) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const Layout layout = lay_out(vec(window), ui.kit.scale(), needs_of(ui.desk));

    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(window);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{0, (layout.top_bar.size.y - ImGui::GetFontSize()) / 2});
    ImGui::Begin("workspace", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoNav);
    top_bar(ui, layout.top_bar);
    ImGui::PopStyleVar(2);

    ui.wishes.stage = {layout.stage, layout.frame};
    if (!layout.stage.empty()) {
        steer_3d(ui, ui.wishes.stage);
    }
    flat_panel(ui, layout);
    if (!layout.view_controls.empty()) {
        view_controls(ui, layout.view_controls);
    }
    banners(ui, layout);

    Rect room = layout.side_panel;
    if (const auto& lesson = ui.desk.lesson()) {
        lesson_panel(ui, room, *lesson);
    } else {
        score_panel(ui, room);
        play_controls(ui, room);
        if (ui.play().record().blank() && ui.play().record().levels() == BySide<int>{}) {
            welcome_panel(ui, room);
        }
        moves_.draw(ui, room);
    }
    ImGui::End();
}

void Workspace::draw_dialog(Ui& ui) {
    if (!dialog_) {
        return;
    }
    Kit& kit = ui.kit;
    const std::string id = "dialog " + dialog_->title;
    if (!ImGui::IsPopupOpen(id.c_str())) {
        ImGui::OpenPopup(id.c_str());
    }
    ImGui::SetNextWindowPos(im(vec(ImGui::GetIO().DisplaySize) / 2.F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({kit.px(dialog_->width), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(kit.px(24, 18)));
    const bool shown =
        ImGui::BeginPopupModal(id.c_str(), nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!shown) {
        return;
    }
    kit.text(kit.row(32), tr(dialog_->title), {Face::title});
    if (!dialog_->body(ui)) {
        ImGui::CloseCurrentPopup();
        dialog_.reset();
    }
    ImGui::EndPopup();
}

} // namespace tlg
