#include "view3d/view3d.hpp"

#include "render/marking.hpp"
#include "render/pointing.hpp"
#include "view3d/captures.hpp"
#include "view3d/close_up.hpp"
#include "view3d/links.hpp"
#include "view3d/slabs.hpp"

namespace tlg {
namespace {

constexpr float faded_opacity = 0.16F;
/// In pixels a line. Under smaller stones, a shadow is too thin a rim to be missed while the camera moves.
constexpr float least_for_drafted_shadows = 32;

void paint_table(Painter& painter, const BoardScene& scene, const Motion& motion, const Camera& at_rest, bool draft) {
    // At the opening the lamp comes up, and the glass floats down into its place.
    const float opened = motion.through(Motion::Act::opening);
    const float light = glm::mix(0.3F, 1.F, glm::smoothstep(0.F, 0.55F, opened));
    const float to_fall = (1 - opened) * (1 - opened) * (1 - opened);
    const Camera camera = at_rest.with_glass_raised(0.9F * at_rest.furniture().half_width() * to_fall);
    const auto opacity_of = [&](Floor floor) {
        return (scene.faded == floor ? faded_opacity : 1) *
               (floor == Floor::glass ? glm::smoothstep(0.1F, 0.5F, opened) : 1);
    };

    // Where the floors lie close, two grids and two rows of letters would only tangle.
    const float apart = scene.faded ? 1 : 1 - camera.furniture().nesting;
    const auto paint_floor = [&](Floor floor, float pools, float lettering) {
        const bool shadows = !draft || camera.pixels_per_unit(vec3{0}) > least_for_drafted_shadows;
        painter.pieces(pieces_on(floor, scene, motion, camera,
                                 {.pools = pools,
                                  .opacity = opacity_of(floor),
                                  .lettering = lettering,
                                  .shadows = shadows,
                                  .fine_detail = !draft}));
    };

    painter.begin(camera, scene, draft);
    paint_tabletop(painter, camera, light);
    glFlush(); // A software driver fills that in on the other cores, while this one prepares the stones.
    paint_wood(painter, camera, scene.faded == Floor::wood ? 0.45F : light);
    paint_floor(Floor::wood, apart * opacity_of(Floor::wood) * opened, 1);
    if (scene.geometry.floors == 2) {
        paint_glass(painter, camera, opacity_of(Floor::glass), apart);
        paint_floor(Floor::glass, 0, apart);
    }
    for (const Side side : both_sides) {
        if (scene.bonds) {
            paint_links(painter, scene.stones[side], tint(palette::pool(side), apart), camera);
        }
    }
    for (const Floor floor : scene.geometry.each_floor()) {
        painter.pieces(beacons_on(floor, scene, camera));
    }
    paint_captures(painter, motion, camera);
}

} // namespace

void paint_3d(Painter& painter, const BoardScene& scene, const Motion& motion, const Camera& camera, bool draft) {
    const float veil = glm::smoothstep(0.F, 0.8F, camera.anchored());
    if (veil < 1) {
        paint_table(painter, scene, motion, camera, draft);
    }
    if (veil > 0) {
        painter.begin(camera, scene, draft);
        painter.backdrop(veil);
    }
    if (scene.inspection) {
        paint_close_up(painter, *scene.inspection, scene, camera);
    }
}

void paint_pointing_3d(Painter& painter, const BoardScene& scene, const Flash& flash, const Camera& camera) {
    if (scene.inspection || camera.anchored() > 0) {
        return;
    }
    painter.begin(camera, scene);
    if (const auto point = scene.pointing.point; point && scene.geometry.floors == 2) {
        paint_plumb_line(painter, *point, scene, camera);
    }
    for (const Floor floor : scene.geometry.each_floor()) {
        paint_pointing(painter, floor, scene, flash, camera);
    }
    if (!scene.pointing.ghost) {
        paint_links(painter, scene.pointing.lit, tint(palette::liberty), camera);
    }
    if (flash.active()) {
        paint_links(painter, flash.stones, tint(palette::liberty, flash.opacity()), camera);
    }
}

} // namespace tlg
