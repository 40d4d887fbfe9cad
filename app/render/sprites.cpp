#include "render/sprites.hpp"

#include "scene/palette.hpp"

#include <algorithm>

namespace tlg {

StoneSprite stone_sprite(Side side, Floor floor, vec3 centre) {
    const vec3 colour = palette::stone(side, floor);
    return {.centre = centre,
            .colour = colour * colour, // Near enough to linear; the shader takes the root.
            .glass = floor == Floor::glass ? 1.F : 0.F,
            .gloss = floor == Floor::glass ? 0.8F : 0.F};
}

Decal neck(vec3 from, vec3 to, vec3 eye, const Neck& shape) {
    constexpr float room_for_edge = 1 / 0.88F;
    const vec3 middle = (from + to) / 2.F;
    const vec3 beside = cross(eye - middle, to - from);
    const vec3 aside = beside / std::max(length(beside), 1e-6F);
    return {middle, to - middle, aside * length(aside * shape.radii) * room_for_edge, shape.colour,
            vec4{shape.waist, dot(aside, to_lamp), shape.ends}};
}

Decal mark(Shape shape, vec3 centre, Plane plane, vec4 colour, float radius, float stroke) {
    const float extent = 1.25F * (radius + stroke) + 0.1F; // Room for corners, and for the smoothed edge.
    return {centre, plane.across * extent, plane.along * extent, colour,
            vec4{static_cast<float>(shape), radius / extent, stroke / 2 / extent, 0}};
}

Decal patch(vec3 centre, vec4 colour, float radius, float hardness) {
    const Plane flat;
    return {centre, flat.across * radius, flat.along * radius, colour, vec4{hardness, 0, 0, 0}};
}

} // namespace tlg
