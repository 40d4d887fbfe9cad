#include "render/stylus.hpp"

#include <cmath>

namespace tlg {

Stylus::Stylus(Floor floor, const BoardScene& scene, const Camera& camera, Style style)
    : scene_{&scene}, camera_{&camera}, floor_{floor}, style_{style}, pixel_{1 / camera.pixels_per_unit(vec3{0})} {
    const vec3 right = camera.right();
    lying_.across =
        std::abs(right.x) > std::abs(right.z) ? vec3{glm::sign(right.x), 0, 0} : vec3{0, 0, glm::sign(right.z)};
    lying_.along = cross(upward, lying_.across);
    on_stone_ = {right, normalize(camera.up() + cross(upward, right))};
}

vec3 Stylus::top_of(Point point) const {
    const float height = scene_->stone_at(point) ? 0.55F * stone_height * furniture().stone_size(floor_) : 0;
    return height > 0 ? furniture().stone_centre(point) + upward * height : furniture().place_of(point);
}

vec3 Stylus::ink_at(Point point) const {
    const auto side = scene_->stone_at(point);
    return side ? palette::ink(*side, floor_) : ink();
}

void Stylus::below(Point point, Shape shape, vec4 colour, float radius, float stroke) {
    pieces.marks_below.push_back(sized(shape, furniture().place_of(point), lying_, colour, radius, stroke));
}

void Stylus::above(Point point, Shape shape, vec4 colour, float radius, float stroke) {
    const Plane plane = scene_->stone_at(point) ? on_stone_ : lying_;
    pieces.marks_above.push_back(sized(shape, top_of(point), plane, colour, radius, stroke));
}

void Stylus::round(Point point, Shape shape, vec3 colour, float radius, float stroke) {
    Plane plane = lying_;
    vec3 place = furniture().place_of(point);
    if (scene_->stone_at(point)) {
        plane = {camera_->right(), camera_->up() * length(camera_->up() * stone_radii) / stone_radius};
        place = furniture().stone_centre(point);
    }
    const float line = std::max(stroke, 1.6F * pixel_);
    pieces.marks_above.push_back(sized(shape, place, plane, tint(palette::black, 0.6F), radius, line + 1.6F * pixel_));
    pieces.marks_above.push_back(sized(shape, place, plane, tint(colour), radius, line));
}

void Stylus::write(Point point, std::string text, vec4 colour, float height) {
    const float size = furniture().stone_size(floor_);
    pieces.labels.push_back({std::move(text),
                             top_of(point),
                             {on_stone_.across * size, on_stone_.along * size},
                             height,
                             colour * style_.opacity});
}

void Stylus::trace(std::vector<Decal>& decals, const Bitboard& points, float height, vec4 colour) const {
    for (const Point point : points.on(floor_)) {
        const auto has = [&](int right, int far) {
            const int column = point.column() + right;
            const int row = point.row() + far;
            return furniture().geometry.contains(column, row, 1) && points.contains({column, row, floor_}) ? 1 : 0;
        };
        const auto quarter = [&](int right, int far) { return has(right, 0) + 2 * has(0, far) + 4 * has(right, far); };
        const Plane flat;
        decals.push_back({furniture().place_of(point) + upward * height, flat.across * outline_reach,
                          flat.along * outline_reach, colour * style_.opacity,
                          vec4{quarter(-1, -1), quarter(-1, 1), quarter(1, -1), quarter(1, 1)}});
    }
}

Decal Stylus::sized(Shape shape, vec3 place, Plane plane, vec4 colour, float radius, float stroke) const {
    return mark(shape, place, plane, colour * style_.opacity, radius * furniture().stone_size(floor_),
                stroke > 0 ? std::max(stroke, 1.2F * pixel_) : 0);
}

} // namespace tlg
