#include "view3d/view3d.hpp"

#include "scene/palette.hpp"
#include "view3d/bowls.hpp"
#include "view3d/links.hpp"
#include "view3d/slabs.hpp"

namespace tlg {
namespace {

constexpr float faded_opacity = 0.16F;

/// Rings the last move and its captures over everything else, where the glass could hide them.
void reveal_last_move(const Painter& painter, const BoardScene& scene, const Camera& camera) {
    const Furniture& furniture = camera.furniture();
    const auto under_glass = [&](vec3 place) {
        const vec3 crossing = mix(place, camera.eye(), (furniture.gap - place.y) / (camera.eye().y - place.y));
        return std::max(std::abs(crossing.x), std::abs(crossing.z)) < furniture.half_width();
    };
    std::vector<Decal> rings;
    const auto ring = [&](Point point, vec4 colour, float radius, float stroke) {
        if (const vec3 place = furniture.stone_centre(point); point.floor() == Floor::wood && under_glass(place)) {
            rings.push_back(mark(Shape::circle, place, {}, colour, radius, stroke));
        }
    };
    for (const Side side : both_sides) {
        for (const Point point : scene.just_captured[side] & scene.all_stones().twins()) {
            ring(point, tint(palette::stone(side, Floor::wood), 0.7F), 0.5F, 0.05F);
        }
    }
    if (scene.last_move) {
        ring(*scene.last_move, tint({1, 0.97F, 0.85F}, 0.95F), 0.56F, 0.08F);
    }
    painter.marks(rings);
}

} // namespace

void paint_3d(Painter& painter, const BoardScene& scene, const Motion& motion, const Camera& camera, bool draft) {
    const auto opacity_of = [&](Floor floor) { return scene.faded == floor ? faded_opacity : 1.F; };
    const float light = scene.inspecting ? 0.62F : 1;
    const float from_above = glm::smoothstep(0.9F, 0.985F, -camera.forward().y);

    painter.begin(camera, draft);
    painter.table(light);
    paint_bowls(painter, scene, camera, Depth::behind, light);
    paint_wood(painter, camera, scene.faded == Floor::wood ? 0.45F : light);
    if (scene.geometry.floors == 2) {
        paint_posts(painter, camera, Depth::behind, opacity_of(Floor::glass));
    }
    painter.pieces(pieces_on(Floor::wood, scene, motion, camera,
                             {.cast_shadows = opacity_of(Floor::wood), .opacity = opacity_of(Floor::wood)}));
    if (scene.geometry.floors == 2) {
        paint_links(painter, scene, camera);
        paint_posts(painter, camera, Depth::in_front, opacity_of(Floor::glass));
    }
    paint_bowls(painter, scene, camera, Depth::in_front, light);
    if (scene.geometry.floors == 2) {
        // Where the floors lie close, two grids and two rows of letters would only tangle.
        const float apart = scene.faded ? 1 : glm::smoothstep(1.2F, 3.F, camera.furniture().gap);
        paint_glass(painter, camera, opacity_of(Floor::glass) * light, glm::mix(0.4F, 1.F, apart));
        Pieces pieces = pieces_on(Floor::glass, scene, motion, camera,
                                  {.dots = scene.faded ? 0 : 0.99F * from_above,
                                   .opacity = opacity_of(Floor::glass),
                                   .gloss = 1 - 0.88F * from_above,
                                   .lettering = apart});
        if (draft) {
            pieces.shadows.clear(); // On glass they are too faint to be missed.
        }
        painter.pieces(pieces);
        reveal_last_move(painter, scene, camera);
    }
}

} // namespace tlg
