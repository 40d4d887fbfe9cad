#include "render/sprites.hpp"

namespace tlg {

Decal mark(Shape shape, vec3 centre, Plane plane, vec4 colour, float radius, float stroke) {
    const float extent = 1.25F * (radius + stroke) + 0.1F; // Room for corners, and for the smoothed edge.
    return {centre, plane.across * extent, plane.along * extent, colour,
            vec4{static_cast<float>(shape), radius / extent, stroke / 2 / extent, 0}};
}

Decal patch(vec3 centre, Plane plane, vec4 colour, float radius, float hardness, float hole) {
    return {centre, plane.across * radius, plane.along * radius, colour, vec4{hardness, hole * hole, 0, 0}};
}

} // namespace tlg
