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
/// In lines. The floors of a group under inspection are about as far apart as its rows.
constexpr float inspecting_gap = 1.1F;

/// Floors of width S stop overlapping at a gap of S·tan(pitch), with S measured along the line of sight.
float gap_for(const Furniture& furniture, const Pose& pose) {
    const float yaw = glm::radians(pose.yaw);
    const float width = 2 * furniture.half_width() * (std::abs(std::cos(yaw)) + std::abs(std::sin(yaw)));
    const float clear =
        width * std::tan(glm::radians(std::clamp(pose.pitch, Pose::min_pitch, 80.F))) + furniture.glass_thickness();
    // From above, a glass stone must lie right on its twin, or it would seem to stand on the next row.
    const float headroom = (furniture.glass_thickness() + 0.35F) * (1 - glm::smoothstep(35.F, 65.F, pose.pitch));
    const float closed = 2 * stone_height + headroom;
    // Towards the top no gap can part the floors, so there it shrinks again and keeps the glass in scale.
    const float limit = glm::mix(widest_gap, 0.4F, glm::smoothstep(50.F, 85.F, pose.pitch)) * furniture.half_width();
    return glm::mix(closed, std::max(closed, std::min(clear + 0.15F, limit)), pose.gap);
}

Furniture furniture_for(Geometry geometry, const Pose& pose) {
    Furniture furniture{.geometry = geometry};
    if (geometry.floors == 2) {
        const float gap = gap_for(furniture, pose);
        const float nesting = std::max(1 - glm::smoothstep(1.1F, 2.F, gap), glm::smoothstep(62.F, 80.F, pose.pitch));
        furniture.gap = glm::mix(gap, inspecting_gap, pose.anchored);
        furniture.nesting = nesting * (1 - pose.anchored);
    }
    return furniture;
}

/// The width and height of the drum that holds the group under inspection, which are the same from every side.
vec2 extent_of_group(const Furniture& furniture, const Pose& pose) {
    const float rise = glm::radians(pose.pitch);
    const float height = furniture.gap + 2 * stone_height;
    return {2 * pose.reach, std::max(2 * pose.reach * std::abs(std::sin(rise)) + height * std::cos(rise), height)};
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
    pose.pitch = std::clamp(pitch, anchored > 0 ? min_inspecting_pitch : min_pitch, max_pitch);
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

Camera Camera::orbiting(Geometry geometry, const Pose& pose, vec2 size, Rect frame) {
    const Furniture furniture = furniture_for(geometry, pose);
    const float half = furniture.half_width();
    const float distance = eye_distance * half;
    const vec3 anchor = furniture.place_of({0, 0, Floor::wood}) + vec3{pose.anchor.x, stone_height, -pose.anchor.y};

    Camera camera{furniture, size};
    camera.anchored_ = pose.anchored;
    camera.look_at(anchor * pose.anchored + vec3{0, furniture.gap / 2, 0}, pose.yaw, pose.pitch, distance);

    Bounds board;
    for (const float y : {-furniture.wood_thickness(), furniture.gap + stone_height}) {
        for (const vec2 corner : {vec2{-half, -half}, vec2{half, -half}, vec2{half, half}, vec2{-half, half}}) {
            board.add(camera.tangent_of({corner.x, y, corner.y}));
        }
    }
    // What is nearer than the middle of the group looks larger than the drum says.
    const vec2 group = extent_of_group(furniture, pose) / (distance - pose.reach / 2);
    const vec2 extent = mix(board.high - board.low, group, pose.anchored);
    const vec2 fit = frame.size / extent;
    const vec2 middle = (board.low + board.high) / 2.F * (1 - pose.anchored);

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
    camera.flat_ = true;
    camera.look_at(vec3{0}, 0, 90, distance);
    camera.focal_length_ = spacing * distance;
    camera.principal_point_ = floor(size / 2.F - half_grid) + 0.5F + half_grid;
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
