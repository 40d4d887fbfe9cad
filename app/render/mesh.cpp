#include "render/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tlg {
namespace {

vec2 normal_of(vec2 from, vec2 to) {
    const vec2 along = to - from;
    return vec2{along.y, -along.x} / std::max(length(along), 1e-6F);
}

} // namespace

void Mesh::polygon(std::span<const Corner> corners) {
    const std::size_t count = corners.size();
    const auto pixel = [&](std::size_t i) { return camera_->project(corners[i % count].place); };
    float area = 0;
    for (std::size_t i = 1; i + 1 < count; ++i) {
        const vec2 a = pixel(i) - pixel(0);
        const vec2 b = pixel(i + 1) - pixel(0);
        area += a.x * b.y - a.y * b.x;
    }
    const auto solid = [&](std::size_t i) { return vertex(corners[i % count], vec2{0}, 1); };
    const auto fringe = [&](std::size_t i) {
        const vec2 mean = (normal_of(pixel(i + count - 1), pixel(i)) + normal_of(pixel(i), pixel(i + 1))) / 2.F;
        const vec2 mitre = mean / std::max(dot(mean, mean), 0.25F);
        return vertex(corners[i % count], area > 0 ? mitre : -mitre, 0);
    };
    for (std::size_t i = 0; i < count; ++i) {
        if (i >= 2) {
            vertices_.insert(vertices_.end(), {solid(0), solid(i - 1), solid(i)});
        }
        strip(solid(i), solid(i + 1), fringe(i + 1), fringe(i));
    }
}

void Mesh::bare_quad(const Corner& a, const Corner& b, const Corner& c, const Corner& d) {
    strip(vertex(a, vec2{0}, 1), vertex(b, vec2{0}, 1), vertex(c, vec2{0}, 1), vertex(d, vec2{0}, 1));
}

void Mesh::line(const Corner& from, const Corner& to, float width) {
    const vec2 normal = normal_of(camera_->project(from.place), camera_->project(to.place));
    const float pixels = width * camera_->pixels_per_unit(from.place);
    const float core = std::max(pixels - 1, 0.F) / 2;
    const float opacity = std::min(pixels, 1.F);
    const auto band = [&](float left, float left_opacity, float right, float right_opacity) {
        strip(vertex(from, normal * left, left_opacity), vertex(to, normal * left, left_opacity),
              vertex(to, normal * right, right_opacity), vertex(from, normal * right, right_opacity));
    };
    band(-core - 1, 0, -core, opacity);
    if (core > 0) {
        band(-core, opacity, core, opacity);
    }
    band(core, opacity, core + 1, 0);
}

Mesh::Vertex Mesh::vertex(const Corner& corner, vec2 pixels, float opacity) const {
    return {corner.place, pixels * vec2{2, -2} / camera_->size(), corner.uv, corner.colour * opacity};
}

void Mesh::strip(const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    vertices_.insert(vertices_.end(), {a, b, c, a, c, d});
}

std::vector<Mesh::Corner> rounded_square(float half_width, float radius, float height, vec4 colour) {
    constexpr int steps = 4;
    std::vector<Mesh::Corner> corners;
    float quarter = 0;
    for (const vec2 corner : {vec2{1, 1}, vec2{-1, 1}, vec2{-1, -1}, vec2{1, -1}}) {
        for (int step = 0; step <= steps; ++step) {
            const float angle = (quarter + static_cast<float>(step) / steps) * std::numbers::pi_v<float> / 2;
            const vec2 place = corner * (half_width - radius) + radius * vec2{std::cos(angle), std::sin(angle)};
            corners.push_back({{place.x, height, place.y}, colour, place / (2 * half_width) + 0.5F});
        }
        ++quarter;
    }
    return corners;
}

} // namespace tlg
