#pragma once

#include "scene/board_scene.hpp"
#include "session/session.hpp"

namespace tlg {

/// What the player is doing: playing a game, or doing an exercise.
class Mode {
public:
    Mode() = default;
    Mode(const Mode&) = delete;
    Mode(Mode&&) = delete;
    Mode& operator=(const Mode&) = delete;
    Mode& operator=(Mode&&) = delete;
    virtual ~Mode() = default;

    /// The one place that decides. Menus, buttons and keys ask it, and so does the App before it applies a command.
    virtual Permission can(const Command& command) const = 0;
    /// Only for a command that it can, and none of the App's own.
    virtual void apply(const Command& command) = 0;
    /// The seconds until time will have changed something, if it will.
    virtual std::optional<double> next_change() const = 0;

    virtual const Session& session() const = 0;
    virtual BoardScene scene(std::optional<Point> pointed) const = 0;
    /// The thinking that it is waiting for.
    virtual std::vector<Job> jobs() const = 0;
    virtual std::vector<Cue> take_cues() = 0;
};

} // namespace tlg
