#pragma once

#include "panels/learn/lesson_camera.hpp"
#include "panels/panels.hpp"

namespace tlg {

/// The whole interface: lays the panels out, and puts a dialog in front of them.
class Workspace {
public:
    /// Call inside an ImGui frame.
    UiOutput draw(const App& app, const Input& input, Widgets& widgets, CameraController& camera, float density);

    /// It goes in front of any that is open, which comes back as it was.
    void open(Dialog dialog) { dialogs_.push_back(std::move(dialog)); }
    bool has_dialog() const { return !dialogs_.empty(); }

    /// Closes every dialog, since the game is about to go. Returns the commands that keep what was typed in them.
    std::vector<Command> interrupt();

private:
    void draw_panels(Ui& ui);
    void draw_game_panel(Ui& ui, Rect room);
    void draw_dialog(Ui& ui);
    bool is_open(std::string_view id) const { return std::ranges::count(dialogs_, id, &Dialog::id) > 0; }

    LessonCamera lesson_camera_;
    MovePanel moves_;
    AnalysisPanel analysis_;
    ReviewPanel review_;
    std::vector<bool> cards_;
    /// The last is in view.
    std::vector<Dialog> dialogs_;
    std::optional<Point> cursor_;
    std::optional<Point> last_move_;
    bool had_popup_ = false;
    /// ImGui still has a popup for a dialog or a menu that has been put away.
    bool popups_stale_ = true;
};

} // namespace tlg
