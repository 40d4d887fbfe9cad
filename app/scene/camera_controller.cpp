#include "scene/camera_controller.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tlg {
namespace {

struct Preset {
    NamedView view;
    float yaw;
    float pitch;
    float gap;
};

constexpr std::array presets{
    Preset{NamedView::open, Pose{}.yaw, Pose{}.pitch, 1},
    Preset{NamedView::closed, 0, 67, 0},
    Preset{NamedView::top, 0, 90, 0},
    Preset{NamedView::side, 24, 15, 1},
};

} // namespace

std::optional<NamedView> CameraController::view() const {
    for (const auto& [view, yaw, pitch, gap] : presets) {
        if (std::abs(goal_.pitch - pitch) < 0.5F && std::abs(goal_.gap - gap) < 0.01F) {
            return view;
        }
    }
    return std::nullopt;
}

void CameraController::drag(vec2 degrees) {
    turn(degrees);
    pose_.yaw = goal_.yaw;
    pose_.pitch = goal_.pitch;
}

void CameraController::pan(vec2 amount) {
    goal_.pan += amount;
    goal_ = goal_.clamped();
    pose_.pan = goal_.pan;
}

void CameraController::turn(vec2 degrees) {
    goal_.yaw += degrees.x;
    goal_.pitch += degrees.y;
    // Both turn by whole circles, so that the glide home is never longer than half of one.
    const float circles = std::round(goal_.yaw / 360) * 360;
    goal_.yaw -= circles;
    pose_.yaw -= circles;
    goal_ = goal_.clamped();
}

void CameraController::zoom(float factor, vec2 towards) {
    const float zoom = std::clamp(goal_.zoom * factor, Pose::min_zoom, Pose::max_zoom);
    if (zoom > goal_.zoom) {
        goal_.pan += towards * pose_.zoom * (1 / goal_.zoom - 1 / zoom);
    } else if (goal_.zoom > 1) { // Zooming out leads back to the whole board.
        goal_.pan *= std::max(0.F, 1 - 1 / zoom) / (1 - 1 / goal_.zoom);
    }
    goal_.zoom = zoom;
    goal_ = goal_.clamped();
}

void CameraController::set_gap(float gap) {
    goal_.gap = std::clamp(gap, 0.F, 1.F);
}

void CameraController::show(NamedView view) {
    const Preset& preset = presets[static_cast<std::size_t>(view)];
    goal_.yaw = preset.yaw;
    goal_.pitch = preset.pitch;
    goal_.gap = preset.gap;
    goal_.pan = vec2{0};
    goal_.zoom = 1;
}

void CameraController::reset() {
    flat = {};
    show(NamedView::open);
}

bool CameraController::is_reset() const {
    CameraController after = *this;
    after.reset();
    return after.goal_ == goal_ && after.flat == flat;
}

void CameraController::inspect(const Bitboard& points) {
    if (points.none()) {
        goal_ = std::exchange(before_, std::nullopt).value_or(goal_);
        return;
    }
    const Box box = box_round(points);
    const vec2 anchor = vec2{box.low + box.high} / 2.F;
    const vec2 reach = vec2{box.high - box.low} / 2.F + close_up_margin;
    if (!before_) {
        pose_.anchor = goal_.anchor = anchor;
        pose_.reach = goal_.reach = reach;
        before_ = goal_;
        goal_.anchored = 1;
        show(NamedView::open);
    } else if (anchor == goal_.anchor && reach == goal_.reach) {
        return;
    }
    goal_.anchor = before_->anchor = anchor;
    goal_.reach = before_->reach = reach;
    goal_.pan = vec2{0};
    goal_.zoom = 1;
}

void CameraController::advance(float seconds) {
    // The flight to a group is slower than other glides, so that the eye can follow where it goes.
    const bool flying = pose_.anchored != goal_.anchored || pose_.anchor != goal_.anchor;
    const float share = 1 - std::exp((flying ? -7.F : -14.F) * seconds);
    float furthest = 0;
    const auto approach = [&](auto& value, auto goal, float per_unit) {
        value += (goal - value) * share;
        furthest = std::max(furthest, glm::length(goal - value) * per_unit);
    };
    approach(pose_.yaw, goal_.yaw, 0.01F);
    approach(pose_.pitch, goal_.pitch, 0.01F);
    approach(pose_.zoom, goal_.zoom, 0.5F);
    approach(pose_.gap, goal_.gap, 0.5F);
    approach(pose_.pan, goal_.pan, 1);
    approach(pose_.anchor, goal_.anchor, 0.1F);
    approach(pose_.reach, goal_.reach, 0.1F);
    approach(pose_.anchored, goal_.anchored, 0.5F);
    if (furthest < 0.001F) {
        arrive();
    }
}

} // namespace tlg
