#pragma once

#include "core/geometry.hpp"
#include "scene/vectors.hpp"

namespace tlg {

inline constexpr float stone_radius = 0.475F;
/// Half a stone's thickness, and so the height of its centre.
inline constexpr float stone_height = 0.215F;

/// The sizes and places of the things on the table.
///
/// The unit is the distance between two lines. The origin is the middle of floor 1, y is up, and +z is the near edge.
struct Furniture {
    Geometry geometry;
    /// The height of floor 2 over floor 1.
    float gap = 0;
    /// From the outermost line to the edge of a floor.
    float margin = 1.3F;

    float half_grid() const { return static_cast<float>(geometry.size - 1) / 2; }
    float half_width() const { return half_grid() + margin; }
    float wood_thickness() const { return 0.19F * half_width(); }
    float glass_thickness() const { return 0.03F * half_width(); }
    float height_of(Floor floor) const { return floor == Floor::glass ? gap : 0; }

    vec3 place_of(Point point) const {
        return {static_cast<float>(point.column()) - half_grid(), height_of(point.floor()),
                half_grid() - static_cast<float>(point.row())};
    }

    vec3 stone_centre(Point point) const { return place_of(point) + vec3{0, stone_height, 0}; }

    float bowl_radius() const { return 0.6F + 0.16F * half_width(); }

    /// The middle of the foot of the bowl with `side`'s prisoners.
    vec3 bowl_place(Side side) const {
        const float x = half_width() + 1.15F * bowl_radius();
        return {side == Side::yin ? -x : x, -wood_thickness(), -0.7F * half_width()};
    }

    friend bool operator==(const Furniture&, const Furniture&) = default;
};

} // namespace tlg
