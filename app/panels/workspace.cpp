#include "panels/workspace.hpp"

#include "panels/actions.hpp"
#include "panels/dialogs.hpp"
#include "panels/steering.hpp"

namespace tlg {
namespace {

bool popup_open() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

LayoutNeeds needs_of(const App& app, const Widgets& widgets) {
    const Session& session = app.session();
    // Inspection is a sight of the 3D view, which comes back for it.
    return {.geometry = session.game().geometry(),
            .large_flat_boards = app.settings().large_flat_boards && !session.focus().pinned,
            .floor = session.focus().floor,
            .players = app.exercise() == nullptr,
            .facing = app.settings().face_to_face && !has_computer(session.game()),
            .trouble = !app.storage_trouble().empty(),
            .fingers = widgets.for_fingers()};
}

/// An empty board that nobody has chosen terms for.
bool is_the_idle_board(const Session& session) {
    const Record& record = session.game().record();
    return record.blank() && !has_computer(session.game()) && session.focus().tool == Tool::play &&
           record.captures_to_win() == 0 && record.handicap() == 0 && record.player(Side::yin).empty();
}

/// Whether each card that comes and goes is there.
std::vector<bool> cards_of(const Session& session) {
    const Adviser& adviser = session.adviser();
    return {!std::holds_alternative<std::monostate>(session.coach().remark()),
            session.focus().pinned.has_value(),
            session.study().preview().has_value(),
            session.game().in_variation(),
            adviser.analysing(),
            adviser.shows_review(),
            adviser.shows_hint(),
            session.game().phase() == Phase::counting,
            session.game().phase() == Phase::over};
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
        if (vec(ImGui::GetIO().MouseDelta) != vec2{0} || !session.game().geometry().contains(*cursor_)) {
            cursor_.reset();
        }
    }
    const Layout layout = lay_out(vec(ImGui::GetIO().DisplaySize), widgets.scale(), needs_of(app, widgets));
    Ui ui{app, session, input, widgets, camera, layout, density, cursor_};
    ui.output.aim = input.aim;
    ui.output.pointed = cursor_ ? cursor_ : input.aim;
    // Keys belong to a dialog or a menu while one is open, and to the pass that closes it. A text box has them too,
    // but for those that save.
    const bool in_front = !has_dialog() && !had_popup_;
    ui.has_keys = in_front && !ImGui::GetIO().WantTextInput;
    const bool saves = in_front && (input.key == action("save").key || input.key == action("save-as").key);
    const bool helping = is_open("help");
    lesson_camera_.follow(app.lesson(), camera);
    const vec2 heading{camera.goal().yaw, camera.goal().pitch};

    draw_panels(ui);
    if (auto question = question_dialog(app); question && !is_open(question->id)) {
        open(*std::move(question));
    }
    draw_dialog(ui);
    if (input.key && (ui.has_keys || saves || (input.key == action("help").key && !helping))) {
        press(ui, *input.key);
    } else if (input.held_key && ui.has_keys) {
        hold(ui, *input.held_key);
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
    const Layout& layout = ui.layout;

    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2{0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2{0, (layout.top_bar.size.y - ImGui::GetFontSize()) / 2});
    ImGui::Begin("workspace", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoNav);
    top_bar(ui);
    ImGui::PopStyleVar(2);

    ui.output.stage = {layout.stage, layout.frame};
    if (!layout.stage.empty()) {
        steer_3d(ui, ui.output.stage);
    }
    flat_panel(ui);
    if (!layout.view_controls.empty()) {
        view_controls(ui, layout.view_controls);
    }
    banners(ui);

    const auto last = ui.game().position().now().move.value_or(Move{}).point;
    if (std::exchange(last_move_, last) != last && last) {
        bring_into_view(ui, *last);
    }

    if (ui.app.exercise() == nullptr) {
        layout.players.empty() ? facing_seats(ui) : player_cards(ui, layout.players);
    }
    if (const auto aim = ui.input.aim; aim && is_magnifying(ui)) {
        magnifier(ui, layout.panel, *aim);
    } else if (const Lesson* lesson = ui.app.lesson(); lesson != nullptr) {
        lesson_panel(ui, layout.panel, *ui.app.exercise(), *lesson);
    } else if (const ExerciseMode* puzzle = ui.app.exercise(); puzzle != nullptr) {
        puzzle_panel(ui, layout.panel, *puzzle);
    } else {
        draw_game_panel(ui, layout.panel);
    }
    ImGui::End();
}

void Workspace::draw_game_panel(Ui& ui, Rect room) {
    const Adviser& adviser = ui.session.adviser();
    // On a phone the cards of an ending or a review need all the room, and the menus have what these buttons do.
    const bool needs_the_room = (adviser.in_review() && !adviser.analysing()) || ui.session.study().trial() ||
                                (ui.session.studying() && ui.session.focus().pinned) ||
                                (ui.game().phase() != Phase::playing && ui.game().live());
    if (!ui.layout.tight || !needs_the_room) {
        play_controls(ui, room);
    }
    const Scroller cards{room, "cards"};
    if (const std::vector<bool> shown = cards_of(ui.session); std::exchange(cards_, shown) != shown) {
        ImGui::SetScrollY(0); // A new card is at the top, and must be seen.
    }
    coach_card(ui);
    if (ui.game().in_variation() && !adviser.analysing() && !ui.session.study().preview()) {
        variation_card(ui);
    }
    if (const auto pinned = ui.session.focus().pinned) {
        inspection_card(ui, *pinned);
    } else if (const auto& preview = ui.session.study().preview()) {
        line_card(ui, *preview);
    } else if (ui.session.focus().tool == Tool::play && adviser.analysing() && !adviser.review_progress()) {
        analysis_.draw(ui);
        return;
    } else if (ui.session.focus().tool == Tool::play && adviser.in_review()) {
        review_.draw(ui);
    } else {
        task_card(ui);
        if (adviser.shows_hint()) {
            hint_card(ui);
        }
        if (adviser.shows_estimate() && ui.game().phase() == Phase::playing) {
            estimate_card(ui);
        }
        if (is_the_idle_board(ui.session)) {
            welcome_panel(ui);
        } else {
            count_table(ui);
        }
    }
    // The list has the rest, and in a small window has to be scrolled to.
    const float rest = std::floor(ImGui::GetContentRegionAvail().y);
    const bool has_comment = !ui.game().record().comment(ui.game().node()).empty();
    const float least = (has_comment ? 2.3F : 1) * ui.widgets.reach(25) + ui.widgets.px(8);
    moves_.draw(ui, Widgets::take(std::max(rest, least)));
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
    const vec2 window = vec(ImGui::GetIO().DisplaySize);
    const vec2 largest = window - widgets.px(8);
    ImGui::SetNextWindowPos(im(window / 2.F), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(widgets.px(dialog.width), largest.x), 0});
    ImGui::SetNextWindowSizeConstraints({0, 0}, im(largest));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(ui.layout.tight ? widgets.px(12, 10) : widgets.px(24, 18)));
    const bool shown = ImGui::BeginPopupModal(
        id.c_str(), nullptr, ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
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
