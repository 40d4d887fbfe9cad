#include "view3d/slabs.hpp"

#include "scene/palette.hpp"

#include <algorithm>

namespace tlg {
namespace {

constexpr std::array outward_normals{vec3{0, 0, 1}, vec3{1, 0, 0}, vec3{0, 0, -1}, vec3{-1, 0, 0}};

bool faces_eye(const Camera& camera, vec3 place, vec3 normal) {
    return dot(camera.eye() - place, normal) > 0;
}

/// The light on a face of the board, most of it from a window on the viewer's left.
float light_on(const Camera& camera, vec3 normal) {
    const vec3 to_window = normalize(upward - camera.right());
    return 0.74F + 0.26F * std::max(dot(normal, to_window), 0.F) + 0.08F * normal.y;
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
    const float bevel = 0.03F + 0.004F * half;
    const auto grey = [&](float level) { return vec4{vec3{level * light}, 1}; };

    Mesh top{camera};
    const auto on_top = [&](vec3 place, float level) {
        const float towards_window = -0.035F * dot(place, camera.right()) / half;
        return Mesh::Corner{place, grey(level + towards_window), vec2{place.x, place.z} / (2 * half) + 0.5F};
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
            side.quad(on_side(left, bevel, 1), on_side(right, bevel, 0.93F), on_side(right, thickness, 0.72F),
                      on_side(left, thickness, 0.8F));
            painter.wood(side, cut);
        }
        if (const vec3 slope = normalize(normal + upward); faces_eye(camera, left, slope)) {
            const float level = light_on(camera, slope) + 0.06F;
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
    const vec3 green = palette::rgb(0x4E9A82);
    const vec3 bright = palette::rgb(0xC4E6D9);

    // The far edges are seen through the top, and the near ones over it.
    Mesh far_edges{camera};
    Mesh near_edges{camera};
    for (const vec3 normal : outward_normals) {
        const vec3 along = cross(upward, normal);
        const vec3 left = (normal - along) * half;
        const vec3 right = (normal + along) * half;
        const bool near = faces_eye(camera, left, normal);
        const float strength = (near ? 0.86F : 0.34F) * opacity;
        Mesh& edges = near ? near_edges : far_edges;
        edges.quad({left + top, tint(green * 0.6F, strength)}, {right + top, tint(green * 0.5F, strength)},
                   {right + bottom, tint(green * 0.85F, strength)}, {left + bottom, tint(green, strength)});
        edges.line({left + bottom, tint(bright, 0.45F * strength)}, {right + bottom, tint(bright, 0.25F * strength)},
                   0.003F * half);
        near_edges.line({left + top, tint(bright, 0.7F * opacity)}, {right + top, tint(bright, 0.4F * opacity)},
                        0.004F * half);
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
