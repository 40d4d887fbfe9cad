#pragma once

#include "scene/vectors.hpp"
#include "ui/shell.hpp"

namespace tlg {

/// Keeps the later clicks of a double click, or of a longer burst, from the panels. They would act twice, or on
/// whatever the first has brought under the pointer. Only a control that is meant to be pressed in bursts hears them
/// all.
class DoubleClicks {
public:
    struct Press {
        Shell::Time when;
        vec2 place{0};
        /// In points: how far from `place` the pointer may stray within a burst.
        float reach = 0;
        int button = 0;
        /// The id of the control under it, if that takes bursts. Otherwise empty.
        std::string repeater{};
    };

    /// Whether the panels should hear of it.
    bool admit(Press press);
    /// Call once the panels have dealt with the end of a click.
    void release(Shell::Time when) { released_ = when; }
    void move_to(vec2 place);

    /// Events are read between frames, so one may have been waiting all through the latest.
    void note_frame(Shell::Time::duration took) { longest_wait_ = took; }

private:
    /// The one that began the burst.
    std::optional<Press> first_;
    Shell::Time released_;
    Shell::Time::duration longest_wait_{};
};

} // namespace tlg
