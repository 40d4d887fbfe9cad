#pragma once

#include "model/session.hpp"
#include "scene/rig.hpp"
#include "theme/kit.hpp"
#include "tutorial/desk.hpp"

#include <SDL_keycode.h>

#include <functional>

namespace tlg {

struct Key {
    SDL_Keycode code = SDLK_UNKNOWN;
    /// Cmd on macOS.
    bool ctrl = false;
    bool shift = false;

    friend bool operator==(const Key&, const Key&) = default;
};

/// What the panels learn from SDL's events rather than from ImGui.
struct Input {
    std::optional<Key> key;

    /// In notches, or on a touchpad parts of one.
    vec2 wheel{0};
    /// The button that is down, or has just come up, is the one that gave the window its focus.
    bool focusing_click = false;
};

/// What only the desktop can do.
enum class Request : std::uint8_t { open, save_as, save_picture, copy, paste, full_screen, follow_language_setting };

/// Where a view goes in the window, in points. The board is fitted into `frame`, which lies within `area`.
struct Placement {
    Rect area;
    Rect frame;

    Camera orbiting(Geometry geometry, const Pose& pose, float density) const {
        return Camera::orbiting(geometry, pose, round(area.size * density),
                                {(frame.origin - area.origin) * density, frame.size * density});
    }

    Camera flat(Geometry geometry, bool coordinates, float density) const {
        return Camera::flat(geometry, coordinates, round(area.size * density));
    }
};

struct Ui;

/// A box in front of the board. Its body keeps its own state, and returns false when it is done.
struct Dialog {
    /// If it is still English, it is translated each time that it is drawn.
    std::string title;
    /// In points.
    float width = 420;
    std::function<bool(Ui&)> body;
};

/// All that the panels ask for in one frame.
struct Wishes {
    std::vector<Command> commands;
    std::vector<Request> requests;
    std::optional<Dialog> dialog;
    std::optional<Point> pointed;
    Placement stage;
    ByFloor<Placement> flats;
};

/// What a panel is given. It reads the session, and changes it only by sending commands.
struct Ui {
    const Desk& desk;
    /// The one in view.
    const Session& session;
    const Input& input;
    Kit& kit;
    Rig& rig;
    /// Pixels in a point.
    float density = 1;
    /// The point that the keyboard has moved to, until the mouse moves.
    std::optional<Point>& cursor;
    /// No dialog or menu is open.
    bool has_keys = true;
    Wishes wishes{};

    const Play& play() const { return session.play(); }
    void send(Command command) { wishes.commands.push_back(std::move(command)); }
    void request(Request request) { wishes.requests.push_back(request); }
    void open(Dialog dialog) { wishes.dialog = std::move(dialog); }

    void flip(bool Settings::* option) {
        Settings settings = session.settings();
        settings.*option = !(settings.*option);
        send(command::ChangeSettings{std::move(settings)});
    }
};

} // namespace tlg
