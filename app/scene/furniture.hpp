#pragma once

#include "core/geometry.hpp"
#include "scene/vectors.hpp"

namespace tlg {

inline constexpr float stone_radius = 0.472F;
/// Half a stone's thickness, and so the height of its centre.
inline constexpr float stone_height = 0.215F;
inline constexpr vec3 stone_radii{stone_radius, stone_height, stone_radius};
inline constexpr vec3 upward{0, 1, 0};
/// From the outermost point of a group under inspection to the edge of its ghost of a floor.
inline constexpr float close_up_margin = 1;

/// The columns and rows from `low` to `high`, both included, on any floor.
struct Box {
    glm::ivec2 low{max_size};
    glm::ivec2 high{0};

    bool holds(Point point) const {
        return point.column() >= low.x && point.column() <= high.x && point.row() >= low.y && point.row() <= high.y;
    }
};

inline Box box_round(const Bitboard& points) {
    Box box;
    for (const Point point : points) {
        box.low = min(box.low, {point.column(), point.row()});
        box.high = max(box.high, {point.column(), point.row()});
    }
    return box;
}

/// The sizes and places of the things on the table.
///
/// The unit is the distance between two lines. The origin is the middle of floor 1, y is up, and +z is the near edge.
struct Furniture {
    Geometry geometry;
    /// The height of floor 2 over floor 1.
    float gap = 0;
    /// From the outermost line to the edge of a floor.
    float margin = 1.05F;
    /// From 0 with the floors apart to 1 with the glass over the wood, where its stones shrink to show their twins.
    float nesting = 0;
    /// How far a stone may lie off its point, as a hand leaves it.
    float scatter = 0.024F;

    float half_grid() const { return static_cast<float>(geometry.size - 1) / 2; }
    float half_width() const { return half_grid() + margin; }
    float wood_thickness() const { return 0.62F + 0.08F * half_width(); }
    float glass_thickness() const { return 0.12F + 0.024F * half_width(); }
    float height_of(Floor floor) const { return floor == Floor::glass ? gap : 0; }

    vec3 place_of(Point point) const {
        return {static_cast<float>(point.column()) - half_grid(), height_of(point.floor()),
                half_grid() - static_cast<float>(point.row())};
    }

    /// As a share of a full stone's.
    float stone_size(Floor floor) const { return floor == Floor::glass ? glm::mix(1.F, 0.62F, nesting) : 1; }

    vec3 stone_centre(Point point) const {
        const vec2 off = scatter * (2.F * fract(static_cast<float>(point.index()) * vec2{0.7549F, 0.5698F}) - 1.F);
        return place_of(point) + vec3{off.x, stone_height * stone_size(point.floor()), off.y};
    }

    friend bool operator==(const Furniture&, const Furniture&) = default;
};

} // namespace tlg
