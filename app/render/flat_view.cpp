#include "render/flat_view.hpp"

#include "render/marking.hpp"

namespace tlg {

void paint_flat(Painter& painter, const BoardScene& scene, Floor floor, const Camera& camera, bool alone) {
    const palette::Room room = palette::room(scene.theme);
    painter.begin(camera, scene);
    glClearColor(room.panel.r, room.panel.g, room.panel.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);

    const float half = camera.furniture().half_width();
    const auto slab = [&](vec4 colour) {
        Mesh mesh{camera};
        mesh.polygon(rounded_square(half, 0.04F * half, 0, colour));
        return mesh;
    };
    if (floor == Floor::wood) {
        painter.wood(slab(vec4{1}), Cut::top);
    } else {
        painter.plain(slab(tint(room.under_glass)));
        painter.glass(slab(vec4{1}));
    }
    painter.pieces(pieces_on(floor, scene, {}, camera, {.dots = scene.dots}));
    painter.pieces(beacons_on(floor, scene, camera));
    if (const auto last = scene.last_move; alone && last && last->floor() != floor) {
        Stylus stylus{floor, scene, camera, {}};
        stylus.round(last->twin(), Shape::circle, palette::gold, 0.27F, 0.09F);
        painter.pieces(stylus.pieces);
    }
}

} // namespace tlg
