#include "scene/camera.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace tlg {
namespace {

/// In half widths of the board.
constexpr float eye_distance = 11;
constexpr float widest_gap = 2.2F;

/// Floors of width S stop overlapping at a gap of S·tan(pitch), with S measured along the line of sight.
float gap_for(const Furniture& furniture, const Pose& pose) {
    const float yaw = glm::radians(pose.yaw);
    const float width = 2 * furniture.half_width() * (std::abs(std::cos(yaw)) + std::abs(std::sin(yaw)));
    const float clear = width * std::tan(glm::radians(std::min(pose.pitch, 80.F))) + furniture.glass_thickness();
    const float closed = 2 * stone_height + furniture.glass_thickness() + 0.3F;
    // Towards the top no gap can part the floors, so there it shrinks again and keeps the glass in scale.
    const float limit = glm::mix(widest_gap, 0.4F, glm::smoothstep(50.F, 85.F, pose.pitch)) * furniture.half_width();
    return glm::mix(closed, std::max(closed, std::min(clear + 0.15F, limit)), pose.gap);
}

struct Bounds {
    vec2 low{std::numeric_limits<float>::max()};
    vec2 high{std::numeric_limits<float>::lowest()};

    void add(vec2 point) {
        low = min(low, point);
        high = max(high, point);
    }
};

} // namespace

Pose Pose::clamped() const {
    Pose pose = *this;
    pose.pitch = std::clamp(pitch, min_pitch, max_pitch);
    pose.zoom = std::clamp(zoom, min_zoom, max_zoom);
    pose.gap = std::clamp(gap, 0.F, 1.F);
    const float reach = 0.85F - 0.35F / pose.zoom;
    pose.pan = clamp(pan, -reach, reach);
    // Seen from a corner the board is a diamond, and the corners of the picture hold nothing.
    const float diagonal = reach * (2 - 1.05F * std::sqrt(std::abs(std::sin(glm::radians(2 * yaw)))));
    if (const float out = std::abs(pose.pan.x) + std::abs(pose.pan.y); out > diagonal + 0.001F) {
        pose.pan *= diagonal / out;
    }
    return pose;
}

Camera Camera::orbiting(Geometry geometry, const Pose& pose, vec2 size, Rect frame) {
    Furniture furniture{.geometry = geometry};
    furniture.gap = geometry.floors == 2 ? gap_for(furniture, pose) : 0;
    const float half = furniture.half_width();

    Camera camera{furniture, size};
    camera.look_at({0, furniture.gap / 2, 0}, pose.yaw, pose.pitch, eye_distance * half);

    Bounds board;
    for (const float y : {-furniture.wood_thickness(), furniture.gap + stone_height}) {
        for (const vec2 corner : {vec2{-half, -half}, vec2{half, -half}, vec2{half, half}, vec2{-half, half}}) {
            board.add(camera.tangent_of({corner.x, y, corner.y}));
        }
    }
    const vec2 extent = board.high - board.low;
    const vec2 fit = frame.size / extent;
    const vec3 anchor = furniture.place_of({0, 0, Floor::wood}) + pose.anchor * vec3{1, furniture.gap, -1};
    const vec2 middle = mix((board.low + board.high) / 2.F, camera.tangent_of(anchor), pose.anchored);

    camera.focal_length_ = std::min(fit.x, fit.y) * pose.zoom;
    camera.pan_scale_ = extent / 2.F * camera.focal_length_;
    camera.zoom_centre_ = frame.centre();
    camera.principal_point_ = frame.centre() - middle * camera.focal_length_ - pose.pan * camera.pan_scale_;
    return camera;
}

Camera Camera::flat(Geometry geometry, bool coordinates, vec2 size) {
    // The lines are a whole number of pixels apart and run through pixels' centres, which keeps them crisp.
    Furniture furniture{.geometry = geometry, .gap = 0, .margin = coordinates ? 1.05F : 0.6F};
    const float half_side = std::max(std::min(size.x, size.y) / 2 - 1, furniture.half_width());
    const float spacing = std::floor(half_side / furniture.half_width());
    furniture.margin = half_side / spacing - furniture.half_grid();

    const float distance = 200 * furniture.half_width();
    const float half_grid = furniture.half_grid() * spacing;
    Camera camera{furniture, size};
    camera.look_at(vec3{0}, 0, 90, distance);
    camera.focal_length_ = spacing * distance;
    camera.principal_point_ = floor(size / 2.F - half_grid) + 0.5F + half_grid;
    return camera;
}

vec3 Camera::ray(vec2 pixel) const {
    const vec2 tangent = (pixel - principal_point_) / focal_length_;
    return normalize(forward_ + tangent.x * right_ - tangent.y * up_);
}

void Camera::look_at(vec3 target, float yaw, float pitch, float distance) {
    const float round = glm::radians(yaw);
    const float rise = glm::radians(pitch);
    forward_ = -vec3{std::sin(round) * std::cos(rise), std::sin(rise), std::cos(round) * std::cos(rise)};
    right_ = {std::cos(round), 0, -std::sin(round)};
    up_ = cross(right_, forward_);
    eye_ = target - distance * forward_;
}

vec2 Camera::tangent_of(vec3 place) const {
    return vec2{dot(place - eye_, right_), -dot(place - eye_, up_)} / depth_of(place);
}

} // namespace tlg
