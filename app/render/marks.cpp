// The marks and letters that belong to a floor. Each kind has its own shape, so that none relies on its colour alone.

#include "core/notation.hpp"
#include "render/stylus.hpp"

#include <algorithm>

namespace tlg {
namespace {

void add_star_points(Stylus& stylus) {
    const Floor floor = stylus.floor();
    // Fainter on the glass, where a bright one would pass for the dot of a white stone.
    const float opacity = floor == Floor::wood ? 0.9F : 0.45F * stylus.style().lettering;
    for (const Point point : stylus.scene().geometry.star_points().on(floor)) {
        stylus.below(point, Shape::circle, tint(stylus.ink(), opacity), std::max(0.075F, 1.7F * stylus.pixel()));
    }
}

void add_coordinates(Stylus& stylus) {
    const Furniture& furniture = stylus.furniture();
    const Plane lying = stylus.lying();
    const float edge = furniture.half_grid() + 0.5F + std::min(0.47F * (furniture.margin - 0.5F), 0.29F);
    // Letters go on the near or the left edge, whichever runs along the columns, and numbers on the other.
    const vec3 towards = -lying.along - lying.across;
    const float height = std::clamp(7.5F * stylus.pixel(), 0.24F, 0.42F);
    const Plane stretched{lying.across, lying.along * glm::mix(1.6F, 1.F, -stylus.camera().forward().y)};
    const vec4 colour = tint(stylus.ink(), 0.85F * stylus.style().opacity * stylus.style().lettering);
    for (int line = 0; line < furniture.geometry.size; ++line) {
        const vec3 place = furniture.place_of({line, line, stylus.floor()});
        const std::string letter{column_letters[static_cast<std::size_t>(line)]};
        stylus.pieces.labels.push_back({letter, {place.x, place.y, towards.z * edge}, stretched, height, colour});
        stylus.pieces.labels.push_back(
            {std::to_string(line + 1), {towards.x * edge, place.y, place.z}, stretched, height, colour});
    }
}

/// A stack has a large dot and an opposed pair a bar, so that the two part even in grey. Over an empty point the dot
/// is small.
void add_other_floor(Stylus& stylus, const Bitboard& taken) {
    const BoardScene& scene = stylus.scene();
    const Floor there = other(stylus.floor());
    const float pixel = stylus.pixel();
    for (const Side side : both_sides) {
        const Shape dot = scene.shapes && side == Side::yang ? Shape::diamond : Shape::circle;
        const vec3 colour = palette::stone(side, there);
        for (const Point point : scene.stones[side].twins().on(stylus.floor()) - taken) {
            const float opacity = stylus.style().dots * presence_of(scene, point.twin());
            const auto here = scene.stone_at(point);
            if (here == side) {
                stylus.above(point, dot, tint(colour, opacity), 0.19F);
            } else if (here) {
                stylus.above(point, Shape::bar, tint(min(colour * 1.25F, 1.F), opacity), 0.2F,
                             std::max(0.1F, 1.5F * pixel));
            } else {
                const float radius = std::max(0.12F, 2.1F * pixel);
                stylus.above(point, dot, tint(palette::ink(side, there), 0.5F * opacity), radius + 0.8F * pixel);
                stylus.above(point, dot, tint(colour, opacity), radius);
            }
        }
    }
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

void add_markup(Stylus& stylus) {
    const BoardScene& scene = stylus.scene();
    const Markup& markup = scene.markup;
    const Floor floor = stylus.floor();
    const auto hide_the_lines = [&](Point point) {
        if (!scene.stone_at(point)) {
            const vec3 ground = floor == Floor::wood ? palette::wood : palette::room(scene.theme).under_glass;
            stylus.below(point, Shape::circle, tint(ground, 0.92F), 0.37F);
        }
    };
    const auto add = [&](const Bitboard& points, Shape shape, float radius) {
        for (const Point point : points.on(floor)) {
            hide_the_lines(point);
            stylus.above(point, shape, tint(stylus.ink_at(point)), radius, 0.06F);
        }
    };
    for (const Point point : markup.selected.on(floor)) {
        stylus.below(point, Shape::square, tint(palette::blue, 0.4F), 0.5F);
    }
    for (const Point point : markup.dimmed.on(floor)) {
        stylus.above(point, scene.stone_at(point) ? Shape::circle : Shape::square, tint(vec3{0.35F}, 0.6F), 0.5F);
    }
    for (const Markup::Stroke& stroke : markup.strokes) {
        add_stroke(stylus, stroke);
    }
    add(markup.triangles, Shape::triangle, 0.3F);
    add(markup.circles, Shape::circle, 0.2F);
    add(markup.squares, Shape::square, 0.21F);
    add(markup.crosses, Shape::cross, 0.18F);
    for (const auto& [point, text] : markup.labels) {
        if (point.floor() == floor) {
            hide_the_lines(point);
            stylus.write(point, text, tint(stylus.ink_at(point), presence_of(scene, point)),
                         std::clamp(7 * stylus.pixel(), 0.33F, 0.44F));
        }
    }
}

Bitboard written_on(const Markup& markup) {
    Bitboard points;
    for (const auto& [point, text] : markup.labels) {
        points.insert(point);
    }
    return points;
}

} // namespace

void add_marks(Stylus& stylus) {
    const BoardScene& scene = stylus.scene();
    add_star_points(stylus);
    if (scene.coordinates && stylus.style().lettering > 0) {
        add_coordinates(stylus);
    }
    if (stylus.style().dots > 0) {
        add_other_floor(stylus, written_on(scene.markup));
    }
    add_markup(stylus);
    for (const Point point : scene.in_atari.on(stylus.floor())) {
        stylus.above(point, Shape::triangle, tint(palette::black, 0.7F), 0.33F);
        stylus.above(point, Shape::triangle, tint(palette::gold), 0.25F);
    }
}

} // namespace tlg
