#include "view3d/view3d.hpp"

#include "render/pointing.hpp"
#include "view3d/bowls.hpp"
#include "view3d/flights.hpp"
#include "view3d/links.hpp"
#include "view3d/slabs.hpp"
#include "view3d/solid.hpp"

namespace tlg {
namespace {

constexpr float faded_opacity = 0.16F;
/// In pixels a line. Under smaller stones, a shadow is too thin a rim to be missed while the camera moves.
constexpr float least_for_drafted_shadows = 32;

void paint_floor(Painter& painter, Floor floor, const BoardScene& scene, const Motion& motion, const Camera& camera,
                 Style style, bool with_shadows) {
    if (scene.owners) {
        painter.wash(*scene.owners, floor, style.opacity);
    }
    Pieces pieces = pieces_on(floor, scene, motion, camera, style);
    if (!with_shadows) {
        pieces.shadows.clear();
    }
    painter.pieces(pieces);
}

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

    painter.begin(camera, scene.theme, draft);
    paint_tabletop(painter, camera, light);
    glFlush(); // A software driver fills that in on the other cores, while this one prepares the stones.
    paint_bowls(painter, scene, motion, camera, Depth::behind);
    paint_wood(painter, camera, scene.faded == Floor::wood ? 0.45F : light);
    paint_floor(painter, Floor::wood, scene, motion, camera,
                {.cast_shadows = opacity_of(Floor::wood), .opacity = opacity_of(Floor::wood)},
                !draft || camera.pixels_per_unit(vec3{0}) > least_for_drafted_shadows);
    paint_bowls(painter, scene, motion, camera, Depth::in_front);
    if (scene.geometry.floors == 2) {
        paint_links(painter, scene, camera);
        // Where the floors lie close, two grids and two rows of letters would only tangle.
        const float apart = scene.faded ? 1 : 1 - camera.furniture().nesting;
        paint_glass(painter, camera, opacity_of(Floor::glass), apart);
        // On glass the shadows are too faint to be missed in a draft.
        paint_floor(painter, Floor::glass, scene, motion, camera,
                    {.opacity = opacity_of(Floor::glass), .lettering = apart}, !draft);
    }
    for (const Floor floor : scene.geometry.each_floor()) {
        painter.pieces(beacons_on(floor, scene, camera));
    }
    paint_flights(painter, scene, motion, camera);
}

} // namespace

void paint_3d(Painter& painter, const BoardScene& scene, const Motion& motion, const Camera& camera, bool draft) {
    // The table is gone before the eye can dip below it.
    const float veil = glm::smoothstep(0.F, 0.8F, camera.anchored());
    if (veil < 1) {
        paint_table(painter, scene, motion, camera, draft);
    }
    if (veil > 0) {
        painter.begin(camera, scene.theme, draft);
        painter.backdrop(veil);
    }
    if (scene.inspection) {
        paint_solid(painter, *scene.inspection, scene, camera);
    }
}

void paint_pointing_3d(Painter& painter, const BoardScene& scene, const Camera& camera) {
    if (scene.inspection || camera.anchored() > 0) {
        return;
    }
    painter.begin(camera, scene.theme);
    if (const auto point = scene.pointing.point; point && scene.geometry.floors == 2) {
        paint_plumb_line(painter, *point, scene, camera);
    }
    for (const Floor floor : scene.geometry.each_floor()) {
        paint_pointing(painter, floor, scene, camera);
    }
}

} // namespace tlg
