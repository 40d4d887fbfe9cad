#include "render/flat_view.hpp"

#include "scene/palette.hpp"

namespace tlg {

void paint_flat(Painter& painter, const BoardScene& scene, Floor floor, const Camera& camera) {
    painter.begin(camera);
    glClearColor(palette::panel.r, palette::panel.g, palette::panel.b, 1);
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
        painter.plain(slab(tint(palette::under_glass)));
        painter.glass(slab(vec4{0.8F}));
    }
    painter.pieces(pieces_on(floor, scene, {}, camera, {.dots = 1, .gloss = 0.12F}));
}

} // namespace tlg
