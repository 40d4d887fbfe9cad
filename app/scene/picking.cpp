#include "scene/picking.hpp"

#include <cmath>
#include <limits>

namespace tlg {
namespace {

std::optional<Point> stone_under(const Camera& camera, const Bitboard& stones, vec3 ray) {
    // Stretched by this, a stone is a sphere of radius 1.
    const vec3 stretch = 1.F / stone_radii;
    const vec3 direction = normalize(ray * stretch);
    const Furniture& furniture = camera.furniture();
    std::optional<Point> nearest;
    float nearest_distance = std::numeric_limits<float>::max();
    for (const Point point : stones) {
        const vec3 offset = (furniture.stone_centre(point) - camera.eye()) * stretch;
        const float distance = dot(offset, direction);
        if (length(offset - distance * direction) <= furniture.stone_size(point.floor()) &&
            distance < nearest_distance) {
            nearest = point;
            nearest_distance = distance;
        }
    }
    return nearest;
}

} // namespace

std::optional<Point> pick_on(Floor floor, const Camera& camera, const Bitboard& stones, vec2 pixel) {
    const Furniture& furniture = camera.furniture();
    const vec3 ray = camera.ray(pixel);
    if (const auto stone = stone_under(camera, stones.on(floor), ray)) {
        return stone;
    }
    const vec3 hit = camera.eye() + ray * ((furniture.height_of(floor) - camera.eye().y) / ray.y);
    if (ray.y >= 0 || std::max(std::abs(hit.x), std::abs(hit.z)) > furniture.half_width()) {
        return std::nullopt;
    }
    const auto column = static_cast<int>(std::lround(hit.x + furniture.half_grid()));
    const auto row = static_cast<int>(std::lround(furniture.half_grid() - hit.z));
    if (!furniture.geometry.contains(column, row, number_of(floor))) {
        return std::nullopt;
    }
    return Point{column, row, floor};
}

std::optional<Point> pick(const Camera& camera, const Bitboard& stones, Aim aim, vec2 pixel) {
    if (const auto seen = stone_under(camera, aim.for_a_stone ? stones : stones.on(Floor::glass), camera.ray(pixel))) {
        return seen;
    }
    const auto point = pick_on(aim.floor, camera, stones, pixel);
    return point ? point : pick_on(other(aim.floor), camera, stones, pixel);
}

std::optional<Point> nearest_point(const Camera& camera, vec2 pixel, float reach) {
    std::optional<Point> nearest;
    for (const Point point : camera.furniture().geometry.points()) {
        if (const float off = distance(pixel, camera.project(camera.furniture().place_of(point))); off < reach) {
            reach = off;
            nearest = point;
        }
    }
    return nearest;
}

} // namespace tlg
