#include "render/pointing.hpp"

#include "render/stylus.hpp"

namespace tlg {
namespace {

/// An arrow from the space to each of its ways out.
void add_ways_out(Stylus& stylus, const Enclosure& leak) {
    const Furniture& furniture = stylus.furniture();
    for (const Point exit : leak.ways_out.on(stylus.floor())) {
        const Point inside = *(Bitboard{exit}.adjacent() & leak.region).begin();
        if (inside == exit.twin()) {
            stylus.round(exit, Shape::circle, palette::danger, stone_radius, 0.08F);
            continue;
        }
        const vec3 way = furniture.place_of(exit) - furniture.place_of(inside);
        const Plane plane{cross(way, upward), way};
        const vec3 place = furniture.place_of(exit) - 0.3F * way;
        stylus.pieces.marks_above.push_back(
            mark(Shape::triangle, place, plane, tint(palette::white), 0.36F + 2.4F * stylus.pixel()));
        stylus.pieces.marks_above.push_back(mark(Shape::triangle, place, plane, tint(palette::danger), 0.36F));
    }
}

void add_ghost(Stylus& stylus, const Ghost& ghost) {
    StoneSprite stone = stone_on(ghost.point, ghost.side, stylus.furniture());
    const float opacity = ghost.unconfirmed ? 0.85F : 0.58F;
    stone.opacity = ghost.legal ? opacity : 0.25F;
    stylus.pieces.stones.push_back(stone);
}

} // namespace

void paint_pointing(Painter& painter, Floor floor, const BoardScene& scene, const Flash& flash, const Camera& camera) {
    const Pointing& pointing = scene.pointing;
    const Furniture& furniture = camera.furniture();
    Stylus stylus{floor, scene, camera, {}};
    if (const auto& leak = pointing.leak) {
        stylus.area(leak->region, tint(palette::white));
        add_ways_out(stylus, *leak);
    }

    stylus.outline(pointing.lit, tint(palette::liberty));
    if (flash.active()) {
        stylus.outline(flash.stones - pointing.lit, tint(palette::liberty, flash.opacity()));
    }
    for (const Point point : pointing.liberties.on(floor)) {
        stylus.round(point, Shape::circle, palette::liberty, 0.23F, 0.09F);
    }

    Bitboard crossed = pointing.doomed;
    if (const auto& ghost = pointing.ghost; ghost && ghost->point.floor() == floor) {
        add_ghost(stylus, *ghost);
        crossed |= ghost->legal ? Bitboard{} : Bitboard{ghost->point};
    }
    for (const Point point : crossed.on(floor)) {
        stylus.above(point, Shape::cross, tint(palette::white, 0.9F), 0.17F, 0.17F);
        stylus.above(point, Shape::cross, tint(palette::danger), 0.17F, 0.1F);
    }

    if (const auto point = pointing.point) { // A square frames the point itself, and a fainter one its twin.
        const vec4 colour = tint(stylus.ink(), point->floor() == floor ? 0.9F : 0.6F);
        stylus.pieces.marks_above.push_back(mark(Shape::square, furniture.place_of(point->on(floor)), stylus.lying(),
                                                 colour, 0.52F * furniture.stone_size(floor),
                                                 std::max(0.04F, 1.4F * stylus.pixel())));
    }
    painter.pieces(stylus.pieces);
}

} // namespace tlg
