#pragma once

#include "scene/camera.hpp"

namespace tlg {

enum class NamedView : std::uint8_t { open, closed, top, side };

/// Moves the camera: at once under the hand, and in a glide to everything else.
class CameraController {
public:
    explicit CameraController(const Pose& pose = {}) : goal_{pose.clamped()}, pose_{goal_} {}

    const Pose& pose() const { return pose_; }
    const Pose& goal() const { return goal_; }
    bool gliding() const { return pose_ != goal_; }
    /// The view whose height and gap the camera has, if there is one.
    std::optional<NamedView> view() const;

    void drag(vec2 degrees);
    void pan(vec2 amount);
    void turn(vec2 degrees);
    /// `towards` is the place to keep still, as a pan from the middle of the view at the present zoom.
    void zoom(float factor, vec2 towards = vec2{0});
    void set_gap(float gap);
    void show(NamedView view);
    void reset();
    bool is_reset() const;

    /// Flies to `points` and fills the view with them, or with none flies back to where it was.
    void inspect(const Bitboard& points);

    /// The flat boards follow the hand at once, and both alike.
    FlatZoom flat;

    void advance(float seconds);
    void arrive() { pose_ = goal_; }

private:
    Pose goal_;
    Pose pose_;
    /// What to go back to after an inspection.
    std::optional<Pose> before_;
};

} // namespace tlg
