#pragma once

#include "ui/double_clicks.hpp"
#include "ui/frontend.hpp"

namespace tlg {

/// Makes gestures of the fingers on a touch screen: a tap, a long press, a drag and a pinch.
///
/// The panels hear nothing of a finger until it is clear which of them it is making.
class Fingers {
public:
    /// Both must outlive it.
    Fingers(Frontend& frontend, DoubleClicks& double_clicks) : frontend_{&frontend}, double_clicks_{&double_clicks} {}

    void handle(const SDL_TouchFingerEvent& event);
    /// The system has taken the fingers away, so what they had begun comes to nothing.
    void cancel();

    /// When the finger that is resting will have made a long press.
    std::optional<Shell::Time> deadline() const;
    /// Call when there are no more events.
    void pass_time();

private:
    /// A gesture that is `spent` does nothing more until every finger is off.
    enum class Gesture : std::uint8_t { undecided, dragging, scrolling, pinching, spent };

    struct Finger {
        SDL_FingerID id;
        vec2 place;
    };

    void put_down(Finger finger);
    void move(Finger& finger, vec2 to);
    void start_dragging(vec2 from, vec2 to);
    void lift(Finger finger);
    void tap(vec2 place);
    void let_go();

    void point_at(std::optional<vec2> place, Input input = {});
    void set_button(vec2 place, bool down);

    Frontend* frontend_;
    DoubleClicks* double_clicks_;
    std::vector<Finger> down_;
    Gesture gesture_ = Gesture::spent;
    Shell::Time since_;
    ImGuiID scrolled_ = 0;
};

} // namespace tlg
