#include "render/marking.hpp"

#include "core/notation.hpp"
#include "scene/marks.hpp"

#include <algorithm>

namespace tlg {
namespace {

void add_star_points(Stylus& stylus) {
    const Floor floor = stylus.floor();
    // Small, or one would pass for the dot of a black or a white stone.
    const float opacity = floor == Floor::wood ? 0.9F : 0.7F * stylus.style().lettering;
    for (const Point point : stylus.scene().geometry.star_points().on(floor)) {
        stylus.below(point, Shape::circle, tint(stylus.ink(), opacity), std::max(0.07F, 1.5F * stylus.pixel()));
    }
}

void add_dot(Stylus& stylus, Point point, Side side, float opacity, bool hollow) {
    const Floor there = other(stylus.floor());
    const float radius = std::max(0.145F, 2.3F * stylus.pixel());
    const vec3 rim = palette::ink(side, there);
    stylus.above(point, Shape::circle, tint(rim, 0.7F * opacity), radius + 0.8F * stylus.pixel());
    stylus.above(point, Shape::circle, tint(palette::stone(side, there), opacity), radius);
    if (hollow) {
        stylus.above(point, Shape::circle, tint(rim, opacity), 0.45F * radius);
    }
}

void add_pool(Stylus& stylus, Point point, Side side, float opacity, bool hollow) {
    const auto stone = stylus.scene().stone_at(point);
    // A small view needs a larger and crisper pool than light would throw.
    const float small = glm::smoothstep(0.015F, 0.055F, stylus.pixel());
    const float radius = stone ? glm::mix(0.25F, 0.27F, small) : 0.29F;
    const float hardness = (stone == Side::yin ? 1.05F : 0.92F) + (stone ? 0.8F : 0.2F) * small;
    (stone ? stylus.pieces.pools : stylus.pieces.patches)
        .push_back(patch(stylus.top_of(point), stone ? stylus.on_stone() : Plane{}, tint(palette::pool(side), opacity),
                         radius, hardness * (hollow ? 1.6F : 1), hollow ? 0.52F : 0));
}

/// One between the floors is drawn on each, as it would look from above.
void add_stroke(Stylus& stylus, const Markup::Stroke& stroke) {
    const Floor floor = stylus.floor();
    if (stroke.from.floor() != floor && stroke.to.floor() != floor) {
        return;
    }
    const vec3 from = stylus.furniture().stone_centre(stroke.from.on(floor));
    const vec3 to = stylus.furniture().stone_centre(stroke.to.on(floor));
    const vec3 way = from == to ? stylus.lying().along : normalize(to - from);
    const vec3 aside = cross(way, upward);
    for (const auto& [ink, margin] :
         {std::pair{tint(palette::black, 0.7F), stylus.pixel()}, {tint(palette::gold), 0.F}}) {
        const vec4 colour = ink * stylus.style().opacity;
        const float width = std::max(0.05F, 1.2F * stylus.pixel()) + margin;
        // A square, stretched to the length of the line.
        stylus.pieces.marks_above.push_back(
            mark(Shape::square, (from + to) / 2.F, {aside, (to - from) / (2 * width)}, colour, width));
        if (stroke.arrow) {
            stylus.pieces.marks_above.push_back(
                mark(Shape::triangle, to - 0.12F * way, {aside, way}, colour, 0.28F + 2 * margin));
        }
    }
}

/// With the floors closed, a stone of the glass lies over `point`.
bool is_covered(const Stylus& stylus, Point point) {
    return point.floor() == Floor::wood && stylus.furniture().nesting > 0.5F && stylus.scene().stone_at(point.twin());
}

/// Clears the ground for a letter or a shape, and returns the ink for it. On the last move the ground is gold.
vec4 ground_for(Stylus& stylus, Point point) {
    const BoardScene& scene = stylus.scene();
    if (point == scene.last_move) {
        stylus.above(point, Shape::circle, tint(palette::gold), 0.37F);
        return tint(palette::black);
    }
    if (!scene.stone_at(point) && (point.floor() == Floor::wood || stylus.camera().is_flat())) {
        const vec3 ground = point.floor() == Floor::wood ? palette::wood : palette::room(scene.theme).under_glass;
        stylus.below(point, Shape::circle, tint(ground, 0.92F), 0.37F);
    }
    return tint(stylus.ink_at(point));
}

void add_label(Stylus& stylus, const PointMark& mark, vec3 ground) {
    const float height = std::clamp(7 * stylus.pixel(), 0.33F, 0.44F);
    if (!is_covered(stylus, mark.point)) {
        stylus.write(mark.point, mark.text, ground_for(stylus, mark.point), height);
        return;
    }
    // It goes on a tag, at the edge of the point that the glass stone leaves in view.
    const vec3 place = stylus.top_of(mark.point) - 0.36F * stylus.on_stone().along;
    const Plane tag{stylus.on_stone().across * 1.5F, stylus.on_stone().along};
    stylus.pieces.marks_above.push_back(tlg::mark(Shape::circle, place, tag, tint(ground), 0.6F * height));
    stylus.pieces.labels.push_back({mark.text, place, stylus.on_stone(), 0.7F * height, tint(palette::black)});
}

void add_hint(Stylus& stylus, const PointMark& mark) {
    const vec3 colour = mix(palette::liberty, vec3{1}, mark.point == stylus.scene().hints.front() ? 0 : 0.45F);
    if (is_covered(stylus, mark.point)) {
        add_label(stylus, mark, colour);
        return;
    }
    stylus.above(mark.point, Shape::circle, tint(palette::black, 0.6F), 0.42F + stylus.pixel());
    stylus.above(mark.point, Shape::circle, tint(colour), 0.42F);
    stylus.write(mark.point, mark.text, tint(palette::black), 0.42F);
}

/// The surer the estimate, the larger.
void add_territory(Stylus& stylus, Point point) {
    const float yin = stylus.scene().owners.value_or(Ownership{}).of(Side::yin, point);
    const Side owner = yin > 0 ? Side::yin : Side::yang;
    const float radius = 0.05F + 0.14F * std::abs(yin);
    const vec3 colour = point.floor() == Floor::wood ? palette::stone(owner, Floor::wood) : palette::pool(owner);
    const auto square = [&](vec4 ink, float size) {
        stylus.pieces.marks_above.push_back(mark(Shape::square, stylus.furniture().place_of(point), stylus.lying(),
                                                 ink * stylus.style().opacity,
                                                 size * stylus.furniture().stone_size(point.floor())));
    };
    square(tint(palette::black, 0.55F), radius + 0.8F * stylus.pixel());
    square(tint(colour), radius);
    if (stylus.scene().shapes && owner == Side::yang) {
        square(tint(palette::ink(owner, point.floor())), 0.4F * radius);
    }
}

void add_mark(Stylus& stylus, const PointMark& mark) {
    const BoardScene& scene = stylus.scene();
    const Point point = mark.point;
    const auto or_gold = [&](vec3 colour) { return point == scene.last_move ? palette::gold : colour; };
    const auto shape = [&](Shape which, float radius) {
        stylus.above(point, which, ground_for(stylus, point), radius, 0.06F);
    };
    using enum PointMark::Kind;
    switch (mark.kind) {
    case hint: add_hint(stylus, mark); break;
    case label: add_label(stylus, mark, or_gold(palette::white)); break;
    case triangle: shape(Shape::triangle, 0.3F); break;
    case circle: shape(Shape::circle, 0.2F); break;
    case square: shape(Shape::square, 0.21F); break;
    case cross: shape(Shape::cross, 0.18F); break;
    case ko: stylus.round(point, Shape::square, palette::danger, 0.33F, 0.08F); break;
    case last_move: // Where stones are tiny, it stands off from its stone to be found among the rest.
        stylus.round(point, Shape::circle, palette::gold, std::max(stone_radius + 0.02F, 9 * stylus.pixel()),
                     std::max(0.07F, 2.4F * stylus.pixel()));
        break;
    case named:
        stylus.round(point, Shape::circle, or_gold(palette::liberty),
                     scene.stone_at(point) ? stone_radius + 0.02F : 0.26F, 0.07F);
        break;
    case atari:
        stylus.above(point, Shape::triangle, tint(palette::black, 0.7F), 0.33F);
        stylus.above(point, Shape::triangle, tint(or_gold(palette::danger)), 0.25F);
        break;
    case territory: add_territory(stylus, point); break;
    case captured:
        const Side owner = scene.just_captured[Side::yin].contains(point) ? Side::yin : Side::yang;
        stylus.above(point, Shape::circle, tint(palette::stone(owner, point.floor()), 0.75F), 0.38F, 0.04F);
        break;
    }
}

bool is_beacon(const Stylus& stylus, const PointMark& mark) {
    return mark.is_ring() || mark.kind == PointMark::Kind::hint ||
           (mark.kind == PointMark::Kind::label && is_covered(stylus, mark.point));
}

} // namespace

void add_coordinates(Stylus& stylus, Box box, float out) {
    const Furniture& furniture = stylus.furniture();
    const Plane lying = stylus.lying();
    // Letters go on the near or the left edge, whichever runs along the columns, and numbers on the other.
    const vec3 towards = -lying.along - lying.across;
    const vec3 edge = furniture.place_of({towards.x < 0 ? box.low.x : box.high.x,
                                          towards.z > 0 ? box.low.y : box.high.y, stylus.floor()}) +
                      towards * out;
    const float height = std::clamp(7.5F * stylus.pixel(), 0.2F, 0.42F);
    const Plane stretched{lying.across, lying.along * glm::mix(1.6F, 1.F, -stylus.camera().forward().y)};
    const vec4 colour = tint(stylus.ink(), 0.8F * stylus.style().opacity * stylus.style().lettering);
    for (int column = box.low.x; column <= box.high.x; ++column) {
        const vec3 place{furniture.place_of({column, 0, stylus.floor()}).x, edge.y, edge.z};
        stylus.pieces.labels.push_back(
            {{column_letters[static_cast<std::size_t>(column)]}, place, stretched, height, colour});
    }
    for (int row = box.low.y; row <= box.high.y; ++row) {
        const vec3 place{edge.x, edge.y, furniture.place_of({0, row, stylus.floor()}).z};
        stylus.pieces.labels.push_back({std::to_string(row + 1), place, stretched, height, colour});
    }
}

void add_other_floor(Stylus& stylus, const Bitboard& among) {
    const BoardScene& scene = stylus.scene();
    const Style style = stylus.style();
    for (const Side side : both_sides) {
        const bool hollow = scene.shapes && side == Side::yang;
        for (const Point point : scene.stones[side].twins().on(stylus.floor()) & among) {
            const float presence = presence_of(scene, point.twin());
            if (style.dots > 0) {
                add_dot(stylus, point, side, style.dots * presence, hollow);
            } else if (style.pools > 0) {
                add_pool(stylus, point, side, style.pools * presence, hollow);
            }
        }
    }
}

void add_inspection(Stylus& stylus, const Inspection& inspection) {
    const Floor floor = stylus.floor();
    stylus.area(inspection.eyes, tint(palette::liberty));
    for (const Point point : (inspection.liberties - inspection.eyes).on(floor)) {
        stylus.round(point, Shape::circle, palette::liberty, 0.21F, 0.07F);
    }
    for (const Point point : inspection.sole_stacks.on(floor)) {
        stylus.round(point, Shape::circle, palette::gold, stone_radius + 0.02F, 0.07F);
    }
}

void add_marks(Stylus& stylus) {
    const BoardScene& scene = stylus.scene();
    const Floor floor = stylus.floor();
    add_star_points(stylus);
    if (scene.coordinates && stylus.style().lettering > 0) {
        add_coordinates(stylus, box_round(scene.geometry.points()),
                        0.5F + std::min(0.47F * (stylus.furniture().margin - 0.5F), 0.29F));
    }
    // Where the land is marked, the other floor's stones would be counted with it.
    Bitboard unmarked = scene.owners ? Bitboard{} : scene.geometry.points();
    for (const PointMark& mark : scene.inspection ? std::vector<PointMark>{} : marks_on(floor, scene)) {
        if (!is_beacon(stylus, mark)) {
            add_mark(stylus, mark);
        }
        if (!mark.is_ring()) {
            unmarked.erase(mark.point);
        }
    }
    add_other_floor(stylus, unmarked);
    if (const auto& inspection = scene.inspection) {
        add_inspection(stylus, *inspection);
        return;
    }
    stylus.area(scene.open, tint(palette::gold));
    stylus.area(scene.markup.selected, tint(palette::pool(Side::yin)));
    for (const Point point : scene.markup.dimmed.on(floor)) {
        stylus.above(point, scene.stone_at(point) ? Shape::circle : Shape::square, tint(vec3{0.35F}, 0.6F), 0.5F);
    }
    for (const Markup::Stroke& stroke : scene.markup.strokes) {
        add_stroke(stylus, stroke);
    }
}

Pieces beacons_on(Floor floor, const BoardScene& scene, const Camera& camera) {
    Stylus stylus{floor, scene, camera, {}};
    for (const PointMark& mark : scene.inspection ? std::vector<PointMark>{} : marks_on(floor, scene)) {
        if (is_beacon(stylus, mark)) {
            add_mark(stylus, mark);
        }
    }
    return std::move(stylus.pieces);
}

} // namespace tlg
