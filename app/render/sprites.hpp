#pragma once

#include "core/side.hpp"
#include "scene/vectors.hpp"

#include <string>

/// The records that the shaders draw, one quad each.
namespace tlg {

/// Premultiplied, as every colour that is blended.
inline vec4 tint(vec3 colour, float opacity = 1) {
    return vec4{colour, 1} * opacity;
}

/// See stone.vert.
struct StoneSprite {
    vec3 centre;
    float size = 1;
    vec3 colour;
    float opacity = 1;
    /// 1 for glass, and 0 for slate or shell.
    float glass = 0;
    float gloss = 0;
    float ring = 0;
    float glow = 0;
};

/// See decal.vert.
struct Decal {
    vec3 centre;
    vec3 across;
    vec3 along;
    vec4 colour;
    vec4 detail;
};

/// Two directions that span a decal, each one unit long.
struct Plane {
    vec3 across{1, 0, 0};
    vec3 along{0, 0, -1};
};

/// In the order of mark.frag.
enum class Shape : std::uint8_t { circle, square, diamond, triangle, cross, bar };

struct Label {
    std::string text;
    vec3 centre;
    Plane plane;
    /// The height of a capital. A long text shrinks to fit one point.
    float height = 0.3F;
    vec4 colour;
};

/// How something round runs between two places.
struct Neck {
    /// Of the ellipsoid whose outline gives its width at each end.
    vec3 radii;
    vec4 colour;
    /// Its width in the middle, as a share of that.
    float waist = 1;
    /// Its opacity at the first end and at the second.
    vec2 ends{1};
};

/// The direction of the light. It must match common.glsl.
inline constexpr vec3 to_lamp{-0.46F, 0.84F, -0.29F};

StoneSprite stone_sprite(Side side, Floor floor, vec3 centre);

/// See bond.frag.
Decal neck(vec3 from, vec3 to, vec3 eye, const Neck& shape);

/// With no stroke, the shape is filled.
Decal mark(Shape shape, vec3 centre, Plane plane, vec4 colour, float radius, float stroke = 0);

/// A soft patch lying flat. The harder, the narrower its edge.
Decal patch(vec3 centre, vec4 colour, float radius, float hardness);

} // namespace tlg
