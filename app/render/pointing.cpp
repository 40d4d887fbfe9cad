#include "render/pointing.hpp"

#include "render/stylus.hpp"

namespace tlg {
namespace {

/// The decals for the line round `points`, which are all on one floor, at `height` above it.
std::vector<Decal> outline_of(const Bitboard& points, const Furniture& furniture, float height, vec4 colour) {
    std::vector<Decal> decals;
    for (const Point point : points) {
        const auto has = [&](int right, int far) {
            const int column = point.column() + right;
            const int row = point.row() + far;
            return furniture.geometry.contains(column, row, 1) && points.contains({column, row, point.floor()}) ? 1 : 0;
        };
        const auto quarter = [&](int right, int far) { return has(right, 0) + 2 * has(0, far) + 4 * has(right, far); };
        const Plane flat;
        decals.push_back({furniture.place_of(point) + upward * height, flat.across * Painter::outline_reach,
                          flat.along * Painter::outline_reach, colour,
                          vec4{quarter(-1, -1), quarter(-1, 1), quarter(1, -1), quarter(1, 1)}});
    }
    return decals;
}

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
    StoneSprite stone = stone_on(ghost.point, ghost.side, stylus.scene(), stylus.furniture());
    const float opacity = ghost.unconfirmed ? 0.85F : 0.58F;
    stone.opacity = ghost.legal ? opacity : 0.25F;
    stylus.pieces.stones.push_back(stone);
}

} // namespace

void paint_pointing(Painter& painter, Floor floor, const BoardScene& scene, const Camera& camera) {
    const Pointing& pointing = scene.pointing;
    const Furniture& furniture = camera.furniture();
    Stylus stylus{floor, scene, camera, {}};
    if (const auto& leak = pointing.leak) {
        painter.outline(outline_of(leak->region.on(floor), furniture, 0, tint(palette::white)), 0.26F);
        add_ways_out(stylus, *leak);
    }

    const Bitboard& lit = scene.inspection ? scene.inspection->group : pointing.lit;
    painter.outline(outline_of(lit.on(floor), furniture, stone_height, tint(palette::liberty)), 0);
    for (const Point point : (scene.inspection ? scene.inspection->liberties : pointing.liberties).on(floor)) {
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
