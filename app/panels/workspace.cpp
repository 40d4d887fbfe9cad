#include "panels/workspace.hpp"

#include "panels/actions.hpp"
#include "panels/dialogs.hpp"
#include "panels/steering.hpp"

namespace tlg {
namespace {

bool popup_open() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

LayoutNeeds needs_of(const App& app) {
    const Session& session = app.session();
    const bool setting_up = session.focus().tool != Tool::play;
    const bool review = !setting_up && (session.adviser().shows_review() || session.adviser().review_progress());
    return {.geometry = session.play().geometry(),
            .large_flat_boards = app.settings().large_flat_boards,
            .trouble = !app.storage_trouble().empty(),
            .result = !setting_up && !review && app.lesson() == nullptr && session.play().phase() == Phase::over,
            .task = setting_up || (!review && session.play().phase() == Phase::counting),
            .review = review};
}

} // namespace

UiOutput Workspace::draw(const App& app, const Input& input, Widgets& widgets, CameraController& camera,
                         float density) {
    const Session& session = app.session();
    if (std::exchange(popups_stale_, false)) {
        ImguiBackend::close_popups();
    }
    if (cursor_) {
        cursor_ = cursor_->on(session.focus().floor);
        if (vec(ImGui::GetIO().MouseDelta) != vec2{0} || !session.play().geometry().contains(*cursor_)) {
            cursor_.reset();
        }
    }
    Ui ui{app, session, input, widgets, camera, density, cursor_};
    ui.output.pointed = cursor_;
    // Keys belong to a dialog or a menu while one is open, and to the pass that closes it.
    ui.has_keys = !has_dialog() && !had_popup_;
    const bool helping = is_open("help");
    const vec2 heading{camera.goal().yaw, camera.goal().pitch};

    draw_panels(ui);
    if (auto question = question_dialog(app); question && !is_open(question->id)) {
        open(*std::move(question));
    }
    draw_dialog(ui);
    if (input.key && (ui.has_keys || (input.key == action("help").key && !helping))) {
        press(ui, *input.key);
    }
    if (heading != vec2{camera.goal().yaw, camera.goal().pitch} && app.can(command::Orbited{})) {
        ui.send(command::Orbited{});
    }
    if (auto dialog = std::exchange(ui.output.dialog, std::nullopt)) {
        open(*std::move(dialog));
    }

    // ImGui's own navigation would take the arrows, Space and Enter from the board.
    had_popup_ = popup_open();
    ImGui::GetIO().ConfigFlags =
        had_popup_ || has_dialog() ? ImGuiConfigFlags_NavEnableKeyboard : ImGuiConfigFlags_None;
    return std::move(ui.output);
}

std::vector<Command> Workspace::interrupt() {
    std::vector<Command> drafts;
    for (const Dialog& dialog : std::exchange(dialogs_, {})) {
        if (dialog.keep_draft) {
            drafts.push_back(dialog.keep_draft());
        }
    }
    popups_stale_ = true;
    return drafts;
}

void Workspace::draw_panels(Ui& ui) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const Layout layout = lay_out(vec(window), ui.widgets.scale(), needs_of(ui.app));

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

    ui.output.stage = {layout.stage, layout.frame};
    if (!layout.stage.empty()) {
        steer_3d(ui, ui.output.stage);
    }
    flat_panel(ui, layout);
    if (!layout.view_controls.empty()) {
        view_controls(ui, layout.view_controls);
    }
    banners(ui, layout);

    Rect room = layout.side_panel;
    if (const Lesson* lesson = ui.app.lesson(); lesson != nullptr) {
        lesson_panel(ui, room, *lesson);
    } else {
        score_panel(ui, room);
        play_controls(ui, room);
        if (ui.play().record().blank() && !has_computer(ui.play())) {
            welcome_panel(ui, room);
        }
        moves_.draw(ui, room);
    }
    ImGui::End();
}

void Workspace::draw_dialog(Ui& ui) {
    if (!has_dialog()) {
        return;
    }
    const Dialog& dialog = dialogs_.back();
    Widgets& widgets = ui.widgets;
    const std::string id = "dialog/" + std::string{dialog.id};
    if (!ImGui::IsPopupOpen(id.c_str())) {
        ImGui::OpenPopup(id.c_str());
    }
    ImGui::SetNextWindowPos(im(vec(ImGui::GetIO().DisplaySize) / 2.F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({widgets.px(dialog.width), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(widgets.px(24, 18)));
    const bool shown =
        ImGui::BeginPopupModal(id.c_str(), nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!shown) {
        return;
    }
    widgets.text(widgets.row(32), tr(dialog.title), {.face = Face::title, .id = id});
    if (!dialog.body(ui)) {
        ImGui::CloseCurrentPopup();
        dialogs_.pop_back();
    }
    ImGui::EndPopup();
}

} // namespace tlg
