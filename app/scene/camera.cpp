#include "scene/camera.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace tlg {
namespace {

/// In half widths of the board.
constexpr float eye_distance = 9;
constexpr float widest_gap = 2.2F;

/// Half the width and half the depth of what is in view of each floor.
vec2 half_extent(const Furniture& furniture, const Pose& pose) {
    return mix(vec2{furniture.half_width()}, pose.reach, pose.anchored);
}

/// The floors stop overlapping at a gap of S·tan(pitch), where S is the length of the line of sight across one.
float gap_for(const Furniture& furniture, const Pose& pose) {
    const float yaw = glm::radians(pose.yaw);
    const vec2 half = half_extent(furniture, pose);
    const vec2 crossing = 2.F * half / max(abs(vec2{std::sin(yaw), std::cos(yaw)}), 0.01F);
    const float across = std::min(crossing.x, crossing.y);
    // The eye is near enough to look down on the far edge of the wood a little more steeply than on the middle.
    const float clear = 1.04F * across * std::tan(glm::radians(std::clamp(pose.pitch, Pose::min_pitch, 80.F)));
    // From above, a glass stone must lie right on its twin, or it would seem to stand on the next row.
    const float headroom = (furniture.glass_thickness() + 0.35F) * (1 - glm::smoothstep(35.F, 65.F, pose.pitch));
    const float closed = 2 * stone_height + headroom;
    // Towards the top no gap can part the floors, so there it shrinks again and keeps the glass in scale.
    const float limit = glm::mix(widest_gap, 0.4F, glm::smoothstep(50.F, 85.F, pose.pitch)) * std::max(half.x, half.y);
    return glm::mix(closed, std::max(closed, std::min(clear + furniture.glass_thickness(), limit)), pose.gap);
}

Furniture furniture_for(Geometry geometry, const Pose& pose) {
    Furniture furniture{.geometry = geometry};
    if (geometry.floors == 2) {
        furniture.gap = gap_for(furniture, pose);
        furniture.nesting =
            std::max(1 - glm::smoothstep(1.1F, 2.F, furniture.gap), glm::smoothstep(62.F, 80.F, pose.pitch));
    }
    return furniture;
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
    const float limit = 0.85F - 0.35F / pose.zoom;
    pose.pan = clamp(pan, -limit, limit);
    // Seen from a corner the board is a diamond, and the corners of the picture hold nothing.
    const float diagonal = limit * (2 - 1.05F * std::sqrt(std::abs(std::sin(glm::radians(2 * yaw)))));
    if (const float out = std::abs(pose.pan.x) + std::abs(pose.pan.y); out > diagonal + 0.001F) {
        pose.pan *= diagonal / out;
    }
    return pose;
}

FlatZoom FlatZoom::clamped(Geometry geometry) const {
    const float times = std::clamp(factor, 1.F, Pose::max_zoom);
    const float reach = Furniture{.geometry = geometry}.half_width() * (1 - 1 / times);
    return {times, clamp(centre, -reach, reach)};
}

Camera Camera::orbiting(Geometry geometry, const Pose& pose, vec2 size, Rect frame) {
    const Furniture furniture = furniture_for(geometry, pose);
    const vec2 half = half_extent(furniture, pose);
    const vec3 anchor =
        (furniture.place_of({0, 0, Floor::wood}) + vec3{pose.anchor.x, 0, -pose.anchor.y}) * pose.anchored;

    Camera camera{furniture, size};
    camera.anchored_ = pose.anchored;
    camera.look_at(anchor + upward * furniture.gap / 2.F, pose.yaw, pose.pitch, eye_distance * furniture.half_width());

    Bounds bounds;
    for (const float y : {-furniture.wood_thickness() * (1 - pose.anchored), furniture.gap}) {
        for (const vec2 corner : {-half, vec2{half.x, -half.y}, half, vec2{-half.x, half.y}}) {
            bounds.add(camera.tangent_of(anchor + vec3{corner.x, y, corner.y}));
        }
    }
    const vec2 extent = bounds.high - bounds.low;
    const vec2 fit = frame.size / extent;
    const vec2 middle = (bounds.low + bounds.high) / 2.F;

    camera.focal_length_ = std::min(fit.x, fit.y) * pose.zoom;
    camera.pan_scale_ = extent / 2.F * camera.focal_length_;
    camera.zoom_centre_ = frame.centre();
    camera.principal_point_ = frame.centre() - middle * camera.focal_length_ - pose.pan * camera.pan_scale_;
    return camera;
}

Camera Camera::flat(Geometry geometry, bool coordinates, vec2 size, FlatZoom zoom) {
    // The lines are a whole number of pixels apart and run through pixels' centres, which keeps them crisp.
    Furniture furniture{.geometry = geometry, .gap = 0, .margin = coordinates ? 1.05F : 0.6F, .scatter = 0};
    const float half_side = std::max(zoom.factor * std::min(size.x, size.y) / 2 - 1, furniture.half_width());
    const float spacing = std::floor(half_side / furniture.half_width());
    furniture.margin = half_side / spacing - furniture.half_grid();

    const float distance = 200 * furniture.half_width();
    const float half_grid = furniture.half_grid() * spacing;
    Camera camera{furniture, size};
    camera.flat_ = true;
    camera.look_at(vec3{0}, 0, 90, distance);
    camera.focal_length_ = spacing * distance;
    camera.principal_point_ = floor(size / 2.F - half_grid - zoom.centre * vec2{spacing, -spacing}) + 0.5F + half_grid;
    return camera;
}

Camera Camera::with_glass_raised(float height) const {
    Camera camera = *this;
    camera.furniture_.gap += height;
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
