// What must never be hidden: the last move and its captures, ko, open points, what is spoken of, and hints.

#include "render/stylus.hpp"

namespace tlg {
namespace {

void add_hint(Stylus& stylus, Point point, std::size_t rank) {
    const vec3 colour = mix(palette::liberty, vec3{1}, rank == 0 ? 0 : 0.45F);
    const bool under_a_stone =
        point.floor() == Floor::wood && stylus.furniture().nesting > 0.5F && stylus.scene().stone_at(point.twin());
    if (under_a_stone) { // A disc would hide that stone.
        stylus.round(point, Shape::circle, colour, 0.41F, 0.13F);
    } else {
        stylus.above(point, Shape::circle, tint(palette::black, 0.6F), 0.42F + stylus.pixel());
        stylus.above(point, Shape::circle, tint(colour), 0.42F);
    }
    stylus.write(point, std::to_string(rank + 1), tint(under_a_stone ? palette::white : palette::black), 0.42F);
}

} // namespace

Pieces beacons_on(Floor floor, const BoardScene& scene, const Camera& camera) {
    Stylus stylus{floor, scene, camera, {}};
    for (const Side side : both_sides) {
        for (const Point point : scene.just_captured[side].on(floor) - scene.ko_bans) {
            stylus.above(point, Shape::circle, tint(palette::stone(side, floor), 0.75F), 0.38F, 0.04F);
        }
    }
    for (const Point point : scene.ko_bans.on(floor)) {
        stylus.round(point, Shape::square, palette::danger, 0.33F, 0.08F);
    }
    for (const Point point : scene.open.on(floor)) {
        stylus.round(point, Shape::diamond, palette::gold, 0.34F, 0.08F);
    }
    for (const Point point : scene.named.on(floor)) {
        stylus.round(point, Shape::circle, palette::liberty, scene.stone_at(point) ? stone_radius + 0.03F : 0.24F,
                     0.085F);
    }
    if (const auto point = scene.last_move; point && point->floor() == floor) {
        stylus.round(*point, Shape::circle, palette::gold, stone_radius + 0.03F, 0.085F);
    }
    for (std::size_t rank = 0; rank < scene.hints.size(); ++rank) {
        if (scene.hints[rank].floor() == floor) {
            add_hint(stylus, scene.hints[rank], rank);
        }
    }
    return std::move(stylus.pieces);
}

} // namespace tlg
