#include "view3d/slabs.hpp"

#include "scene/palette.hpp"

#include <algorithm>

namespace tlg {
namespace {

constexpr std::array outward_normals{vec3{0, 0, 1}, vec3{1, 0, 0}, vec3{0, 0, -1}, vec3{-1, 0, 0}};

bool faces_eye(const Camera& camera, vec3 place, vec3 normal) {
    return dot(camera.eye() - place, normal) > 0;
}

/// The light on a face of the board, with the gleam of its wax.
float light_on(const Camera& camera, vec3 normal) {
    const float gleam = std::max(dot(reflect(camera.forward(), normal), to_lamp), 0.F);
    return 0.6F + 0.3F * std::max(dot(normal, to_lamp), 0.F) + 0.2F * std::max(-dot(normal, camera.forward()), 0.F) +
           0.14F * normal.y + 0.12F * gleam * gleam;
}

} // namespace

void paint_tabletop(const Painter& painter, const Camera& camera, float light) {
    constexpr float horizon = 300;
    const float half = camera.furniture().half_width();
    const float height = -camera.furniture().wood_thickness();
    const auto on_table = [&](vec3 place) {
        return Mesh::Corner{{place.x, height, place.z}, vec4{1}, vec2{place.x, place.z} / half};
    };
    // What the top of the board hides is left out.
    const auto behind = [&](vec3 corner) {
        return on_table(mix(camera.eye(), 0.97F * half * corner, 1 - height / camera.eye().y));
    };
    Mesh mesh{camera};
    for (const vec3 normal : outward_normals) {
        const vec3 along = cross(upward, normal);
        mesh.bare_quad(behind(normal - along), behind(normal + along), on_table(horizon * half * (normal + along)),
                       on_table(horizon * half * (normal - along)));
    }
    painter.table(mesh, light);
}

void paint_wood(const Painter& painter, const Camera& camera, float light) {
    const float half = camera.furniture().half_width();
    const float thickness = camera.furniture().wood_thickness();
    const float bevel = 0.014F * half;
    const auto grey = [&](float level) { return vec4{vec3{level * light}, 1}; };

    Mesh top{camera};
    const auto on_top = [&](vec3 place, float level) {
        return Mesh::Corner{place, grey(level), vec2{place.x, place.z} / (2 * half) + 0.5F};
    };
    for (const vec3 normal : outward_normals) {
        const vec3 along = cross(upward, normal);
        const vec3 left = (normal - along) * half;
        const vec3 right = (normal + along) * half;
        if (faces_eye(camera, left, normal)) {
            const Cut cut = normal.z != 0 ? Cut::end : Cut::side;
            const float level = light_on(camera, normal);
            const auto on_side = [&](vec3 place, float depth, float shade) {
                return Mesh::Corner{place - upward * depth,
                                    grey(level * shade),
                                    {(cut == Cut::end ? place.x : place.z) / (2 * half) + 0.5F, depth / thickness}};
            };
            Mesh side{camera};
            side.quad(on_side(left, bevel, 1), on_side(right, bevel, 0.93F), on_side(right, thickness, 0.68F),
                      on_side(left, thickness, 0.74F));
            painter.wood(side, cut);
        }
        if (const vec3 slope = normalize(normal + upward); faces_eye(camera, left, slope)) {
            const float level = light_on(camera, slope) + 0.1F;
            const float inset = 1 - bevel / half;
            top.quad(on_top(left * inset, level), on_top(right * inset, level), on_top(right - upward * bevel, level),
                     on_top(left - upward * bevel, level));
        }
    }
    const float inner = half - bevel;
    top.quad(on_top({-inner, 0, -inner}, 1), on_top({inner, 0, -inner}, 1), on_top({inner, 0, inner}, 1),
             on_top({-inner, 0, inner}, 1));
    painter.wood(top, Cut::top);
}

void paint_glass(const Painter& painter, const Camera& camera, float opacity, float lines) {
    const Furniture& furniture = camera.furniture();
    const float half = furniture.half_width();
    const vec3 top = upward * furniture.gap;
    const vec3 bottom = top - upward * furniture.glass_thickness();
    const vec3 green = palette::rgb(0x63C4B2);
    const vec3 bright = palette::rgb(0xDDFBF5);

    // The far edges are seen through the top, and the near ones over it.
    Mesh far_edges{camera};
    Mesh near_edges{camera};
    for (const vec3 normal : outward_normals) {
        const vec3 along = cross(upward, normal);
        const vec3 left = (normal - along) * half;
        const vec3 right = (normal + along) * half;
        const bool near = faces_eye(camera, left, normal);
        const float strength = (near ? 0.72F : 0.3F) * opacity;
        Mesh& edges = near ? near_edges : far_edges;
        edges.quad({left + top, tint(mix(green, bright, 0.35F), strength)}, {right + top, tint(green, strength)},
                   {right + bottom, tint(green * 0.45F, strength)}, {left + bottom, tint(green * 0.7F, strength)});
        edges.line({left + bottom, tint(bright, 0.7F * strength)}, {right + bottom, tint(bright, 0.4F * strength)},
                   0.003F * half);
        near_edges.line({left + top, tint(bright, 0.95F * opacity)}, {right + top, tint(bright, 0.6F * opacity)},
                        0.0045F * half);
    }

    Mesh pane{camera};
    const vec4 colour{opacity};
    pane.quad({top + vec3{-half, 0, -half}, colour, {0, 0}}, {top + vec3{half, 0, -half}, colour, {1, 0}},
              {top + vec3{half, 0, half}, colour, {1, 1}}, {top + vec3{-half, 0, half}, colour, {0, 1}});
    painter.plain(far_edges);
    painter.glass(pane, lines);
    painter.plain(near_edges);
}

} // namespace tlg
