#pragma once

#include "desktop/file_chooser.hpp"
#include "desktop/sounds.hpp"
#include "desktop/views.hpp"
#include "desktop/window.hpp"
#include "model/thinker.hpp"
#include "theme/imgui_backend.hpp"

#include <chrono>

namespace tlg {

/// Joins the window to the session: input goes to the panels, their commands to the session, its scene to the views.
class App {
public:
    App(const Window& window, Desk& desk, bool unattended);

    /// One pass of the panels, with nothing drawn. It is cheap, so every click and key gets passes of its own.
    void think(const Input& input = {});
    /// Thinks until the panels show the result of what they last asked for.
    void settle();
    /// Draws the latest pass into the window's back buffer.
    void paint();

    void feed(const SDL_Event& event);
    void apply(const Command& command);

    /// How long nothing will change unless there is input. Nothing means for ever.
    std::optional<std::chrono::milliseconds> quiet_for() const;
    /// Does what was put off while things were moving.
    void rest();

    const Window& window() const { return *window_; }
    const Session& session() const { return desk_->shown(); }
    const Wishes& wishes() const { return wishes_; }
    Rig& rig() { return rig_; }

private:
    using Time = std::chrono::steady_clock;

    void pass_time();
    void grant(Request request);
    void save_picture(const Path& path);
    void update_scene();

    const Window* window_;
    Desk* desk_;
    ImguiBackend imgui_;
    Kit kit_;
    Workspace workspace_;
    Views views_;
    Sounds sounds_;
    FileChooser chooser_;

    Rig rig_;
    /// None in a program that does one job and exits.
    std::optional<Thinker> thinker_;
    Views::Content content_;
    Wishes wishes_;
    /// Commands that arose while the panels were still reading the session.
    std::vector<Command> deferred_;
    bool muted_;
    bool scene_stale_ = true;
    Time::time_point last_thought_ = Time::now();
    Time::time_point awake_until_;
};

} // namespace tlg
