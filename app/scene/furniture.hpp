#pragma once

#include "core/geometry.hpp"
#include "scene/vectors.hpp"

namespace tlg {

inline constexpr float stone_radius = 0.46F;
/// Half a stone's thickness, and so the height of its centre.
inline constexpr float stone_height = 0.215F;
inline constexpr vec3 stone_radii{stone_radius, stone_height, stone_radius};
inline constexpr vec3 upward{0, 1, 0};

/// The sizes and places of the things on the table.
///
/// The unit is the distance between two lines. The origin is the middle of floor 1, y is up, and +z is the near edge.
struct Furniture {
    Geometry geometry;
    /// The height of floor 2 over floor 1.
    float gap = 0;
    /// From the outermost line to the edge of a floor.
    float margin = 1.15F;
    /// From 0 with the floors apart to 1 with the glass over the wood, where its stones shrink to show their twins.
    float nesting = 0;

    float half_grid() const { return static_cast<float>(geometry.size - 1) / 2; }
    float half_width() const { return half_grid() + margin; }
    float wood_thickness() const { return 0.19F * half_width(); }
    float glass_thickness() const { return 0.04F * half_width(); }
    float height_of(Floor floor) const { return floor == Floor::glass ? gap : 0; }

    vec3 place_of(Point point) const {
        return {static_cast<float>(point.column()) - half_grid(), height_of(point.floor()),
                half_grid() - static_cast<float>(point.row())};
    }

    /// As a share of a full stone's.
    float stone_size(Floor floor) const { return floor == Floor::glass ? glm::mix(1.F, 0.62F, nesting) : 1; }

    vec3 stone_centre(Point point) const {
        return place_of(point) + vec3{0, stone_height * stone_size(point.floor()), 0};
    }

    float bowl_radius() const { return 0.42F + 0.14F * half_width(); }

    /// The middle of the foot of the bowl with `side`'s prisoners.
    vec3 bowl_place(Side side) const {
        const float x = half_width() + 1.12F * bowl_radius();
        return {side == Side::yin ? -x : x, -wood_thickness(), -0.85F * half_width()};
    }

    friend bool operator==(const Furniture&, const Furniture&) = default;
};

} // namespace tlg
