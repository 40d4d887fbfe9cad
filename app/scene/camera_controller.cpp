#include "scene/camera_controller.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

struct Preset {
    NamedView view;
    float pitch;
    float gap;
};

constexpr std::array presets{
    Preset{NamedView::open, Pose{}.pitch, 1},
    Preset{NamedView::closed, 47, 0},
    Preset{NamedView::top, 90, 0},
    Preset{NamedView::side, 15, 1},
};

} // namespace

std::optional<NamedView> CameraController::view() const {
    for (const auto& [view, pitch, gap] : presets) {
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
    goal_.yaw = view == NamedView::side ? 24 : 0;
    goal_.pitch = preset.pitch;
    goal_.gap = preset.gap;
    goal_.pan = vec2{0};
    goal_.zoom = zoom_before_ ? goal_.zoom : 1;
}

void CameraController::reset() {
    show(NamedView::open);
    goal_.zoom = 1;
}

bool CameraController::is_reset() const {
    CameraController after = *this;
    after.reset();
    return after.goal_ == goal_;
}

void CameraController::inspect(const Bitboard& group) {
    if (group.none()) {
        if (zoom_before_) {
            goal_.zoom = *zoom_before_;
            goal_.pan = vec2{0};
        }
        goal_.anchored = 0;
        zoom_before_.reset();
        return;
    }
    vec3 low{max_size};
    vec3 high{0};
    for (const Point point : group) {
        const vec3 place{point.column(), 0, point.row()};
        low = min(low, place);
        high = max(high, place);
    }
    // Half way up, whatever floors it stands on, so that its liberties on both stay in view.
    const vec3 anchor = (low + high) / 2.F + vec3{0, 0.5F, 0};
    if (!zoom_before_ || anchor != goal_.anchor) {
        goal_.anchor = anchor;
        goal_.anchored = 1;
        goal_.pan = vec2{0};
        pose_.anchor = pose_.anchored == 0 ? anchor : pose_.anchor;
    }
    if (!zoom_before_) {
        zoom_before_ = goal_.zoom;
        goal_.zoom = std::max(goal_.zoom, std::max(high.x - low.x, high.z - low.z) < 4 ? 1.2F : 1.F);
    }
}

void CameraController::advance(float seconds) {
    const float share = 1 - std::exp(-14 * seconds);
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
    approach(pose_.anchored, goal_.anchored, 0.5F);
    if (furthest < 0.001F) {
        arrive();
    }
}

} // namespace tlg
