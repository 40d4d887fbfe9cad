#include "render/sprites.hpp"

#include "scene/palette.hpp"

namespace tlg {

StoneSprite stone_sprite(Side side, Floor floor, vec3 centre, int seed) {
    const vec3 colour = palette::stone(side, floor);
    return {.centre = centre,
            .colour = colour * colour, // Near enough to linear; the shader takes the root.
            .gloss = floor == Floor::glass ? 1.F : 0.F,
            .grain = 2 * glm::fract(static_cast<float>(seed) * 0.618034F) - 1};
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
