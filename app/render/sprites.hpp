#pragma once

#include "scene/vectors.hpp"

#include <cstdint>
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
    float tile = 0;
    float opacity = 1;
    float brightness = 1;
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

/// In lines from its point, for each decal of an outline.
inline constexpr float outline_reach = 0.66F;

/// In the order of mark.frag.
enum class Shape : std::uint8_t { circle, square, triangle, cross };

struct Label {
    std::string text;
    vec3 centre;
    Plane plane;
    /// The height of a capital. A long text shrinks to fit one point.
    float height = 0.3F;
    vec4 colour;
};

/// With no stroke, the shape is filled.
Decal mark(Shape shape, vec3 centre, Plane plane, vec4 colour, float radius, float stroke = 0);

/// A soft round patch. The harder, the narrower its edge. `hole` is a share of the radius.
Decal patch(vec3 centre, Plane plane, vec4 colour, float radius, float hardness, float hole = 0);

} // namespace tlg
