#pragma once

#include "modes/app.hpp"
#include "panels/keys.hpp"
#include "panels/layout.hpp"
#include "scene/camera_controller.hpp"
#include "widgets/widgets.hpp"

#include <functional>

namespace tlg {

/// A step of two fingers: how much further apart they are, and how far their middle has moved, in points.
struct Pinch {
    float factor = 1;
    vec2 moved{0};
};

/// What the panels learn from SDL's events rather than from ImGui.
struct Input {
    std::optional<Key> key{};
    /// One that has been down for so long that the system repeats it. Never Enter, Space or Esc.
    std::optional<Key> held_key{};

    /// In notches, or on a touchpad parts of one.
    vec2 wheel{0};
    /// The button that is down, or has just come up, is the one that gave the window its focus.
    bool focusing_click = false;

    /// The pointer is a finger, and may have rested where it is for a while, or be the middle of two.
    bool finger = false;
    bool long_press = false;
    std::optional<Pinch> pinch{};
    /// The point that was tapped once, and is played if it is confirmed or tapped again.
    std::optional<Point> aim{};
    /// The drag that is under way began on that point's ghost stone, and takes it along.
    bool drags_aim = false;

    /// An iPhone has none.
    bool has_full_screen = true;
};

/// What only the desktop can do.
enum class ShellRequest : std::uint8_t {
    open,
    save_as,
    save_picture,
    export_all,
    import_all,
    copy,
    copy_link,
    paste,
    full_screen,
    follow_language_setting
};

/// Where a view goes in the window, in points. The board is fitted into `frame`, which lies within `area`.
struct Placement {
    Rect area;
    Rect frame;
    FlatZoom zoom{};

    Camera orbiting(Geometry geometry, const Pose& pose, float density) const {
        return Camera::orbiting(geometry, pose, round(area.size * density),
                                {(frame.origin - area.origin) * density, frame.size * density});
    }

    Camera flat(Geometry geometry, bool coordinates, float density) const {
        return Camera::flat(geometry, coordinates, round(area.size * density), zoom.clamped(geometry));
    }
};

struct Ui;

/// A box in front of the board. Its body keeps its own state, and returns false when it is done.
struct Dialog {
    std::string_view id;
    /// If it is still English, it is translated each time that it is drawn.
    std::string title;
    /// In points.
    float width = 420;
    std::function<bool(Ui&)> body;
    /// The command that keeps what has been typed so far, for when the program cannot wait for an answer.
    std::function<Command()> keep_draft{};
};

/// All that the panels ask for in one pass.
struct UiOutput {
    std::vector<Command> commands;
    std::vector<ShellRequest> requests;
    std::optional<Dialog> dialog;
    std::optional<Point> pointed;
    /// The next pass has these two in its Input.
    std::optional<Point> aim;
    bool drags_aim = false;
    Placement stage;
    ByFloor<Placement> flats;
    /// The part of a flat board that lies round the aim.
    Placement magnifier;
    Floor magnified = Floor::wood;
};

/// What a panel is given. It reads the App, and changes it only by sending commands. The camera is its own to move.
struct Ui {
    const App& app;
    /// The one in view.
    const Session& session;
    const Input& input;
    Widgets& widgets;
    CameraController& camera;
    Layout layout;
    /// Pixels in a point.
    float density = 1;
    /// The point that the keyboard has moved to, until the mouse moves.
    std::optional<Point>& cursor;
    /// No dialog or menu is open.
    bool has_keys = true;
    UiOutput output{};

    const Game& game() const { return session.game(); }
    void send(std::convertible_to<Command> auto command) { output.commands.emplace_back(std::move(command)); }
    void request(ShellRequest request) { output.requests.push_back(request); }
    void open(Dialog dialog) { output.dialog = std::move(dialog); }
};

} // namespace tlg
