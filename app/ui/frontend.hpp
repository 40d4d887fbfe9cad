#pragma once

#include "platform/host.hpp"
#include "ui/file_chooser.hpp"
#include "ui/views.hpp"
#include "ui/window.hpp"

#include <future>

namespace tlg {

/// A window that is ready to be drawn in.
struct Display {
    explicit Display(const Window::Options& options) : window{options} {}

    /// On another core, while the window opens. A page has none, and libc++ hangs if it is left to find that out.
    std::future<Timber> timber =
        std::async(in_browser ? std::launch::deferred : std::launch::async | std::launch::deferred, grow_timber);
    Window window;
    ImguiBackend imgui{window.get(), window.context()};
    Widgets widgets{imgui};
    /// Made for the first picture, since the shaders take a while.
    std::optional<Views> views;
};

/// Joins a Display to the App: input goes to the panels, their commands to the App, and its scene to the views.
class Frontend {
public:
    struct Options {
        /// False in a program that does one job and exits.
        bool thinks = true;
        bool sounds = true;
        /// Whether the first moments are acted out.
        bool opening = false;
        /// The least that the computer takes over a move.
        std::chrono::milliseconds pace{600};
        std::uint64_t seed = 1;
    };

    /// All three must outlive it.
    Frontend(Display& display, Shell& shell, App& app, const Options& options);

    /// One pass of the panels, with nothing drawn. It is cheap, so every click and key gets passes of its own.
    void run_ui(Input input = {});
    /// Runs the panels until they show the result of what they last asked for.
    void settle();
    /// Draws the latest pass into the window's back buffer.
    void paint();

    void feed(const SDL_Event& event) { display_->imgui.feed(event); }
    void skip_motion() { content_.motion = {}; }
    void apply(const Command& command);
    /// For a command from outside the panels that takes the game away. What was being typed in a dialog is kept first.
    void interrupt_with(const Command& command);
    /// The same for the game in a link, or in text that is a record or a link.
    void open_link(std::string_view link);
    void paste(std::string text);
    /// From now on the controls are large enough for them.
    void make_room_for_fingers() { display_->widgets.set_for_fingers(true); }

    /// How long nothing will change unless there is input. Nothing means for ever.
    std::optional<std::chrono::milliseconds> quiet_for() const;
    /// Does what was put off while things were moving.
    void rest();

    Shell::Time now() const { return shell_->now(); }
    const Window& window() const { return display_->window; }
    ImguiBackend& imgui() { return display_->imgui; }
    const Widgets& widgets() const { return display_->widgets; }
    const App& app() const { return *app_; }
    const UiOutput& output() const { return output_; }
    CameraController& camera() { return camera_; }
    /// Where in the window a point is: on its flat board, or where there is none in the 3D view.
    vec2 place_of(Point point) const;

private:
    Views& views();
    void pass_time();
    void finish_typing();
    void close_dialogs_for(const Command& command);
    void follow(std::string_view link);
    void take_pasted(std::string text);
    void grant(ShellRequest request);
    void save_picture(const Path& path);
    void copy(const tl::expected<std::string, std::string>& text, const std::string& done);
    void update_scene();

    Display* display_;
    Shell* shell_;
    App* app_;
    Options options_;
    Workspace workspace_;
    FileChooser chooser_;
    CameraController camera_;
    std::unique_ptr<JobRunner> job_runner_;

    Views::Content content_;
    UiOutput output_;
    /// The state of the game in which a finger took the aim that `output_` has.
    Revision aimed_in_ = 0;
    /// Commands that arose while the panels were still reading the App.
    std::vector<Command> deferred_;
    bool scene_stale_ = true;
    Shell::Time last_pass_;
    Shell::Time awake_until_;
};

} // namespace tlg
