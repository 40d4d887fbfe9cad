// The marks and letters on one floor. Each kind has its own shape, so that none relies on its colour alone.

#include "core/notation.hpp"
#include "render/pieces.hpp"
#include "scene/palette.hpp"

#include <cmath>

namespace tlg {
namespace {

class Marker {
public:
    Marker(Pieces& pieces, Floor floor, const BoardScene& scene, const Camera& camera, Style style)
        : pieces_{pieces},
          scene_{scene},
          camera_{camera},
          furniture_{camera.furniture()},
          floor_{floor},
          style_{style},
          pixel_{1 / camera.pixels_per_unit(vec3{0})} {
        // What lies on a floor turns with the camera by quarters, so that it is never read upside down.
        const vec3 right = camera.right();
        lying_.across =
            std::abs(right.x) > std::abs(right.z) ? vec3{glm::sign(right.x), 0, 0} : vec3{0, 0, glm::sign(right.z)};
        lying_.along = cross(vec3{0, 1, 0}, lying_.across);
        on_stone_ = {right, normalize(camera.up() + cross(vec3{0, 1, 0}, right))};
    }

    void grid() {
        for (const Point point : scene_.geometry.star_points().on(floor_)) {
            // Fainter on the glass, where a bright one would pass for the dot of a white stone.
            below(point, Shape::circle, tint(palette::ink(floor_), floor_ == Floor::wood ? 0.9F : 0.5F),
                  std::max(0.085F, 1.9F * pixel_));
        }
        if (!scene_.coordinates || style_.lettering <= 0) {
            return;
        }
        const float edge = furniture_.half_grid() + 0.5F + std::min(0.45F * (furniture_.margin - 0.5F), 0.29F);
        const vec3 near = -lying_.along;
        const vec3 left = -lying_.across;
        // Letters go on the near or the left edge, whichever runs along the columns, and numbers on the other.
        const vec3 towards = near + left;
        const float height = std::clamp(6.8F * pixel_, 0.24F, 0.42F);
        const Plane stretched{lying_.across, lying_.along * glm::mix(1.45F, 1.F, -camera_.forward().y)};
        const vec4 colour = tint(palette::ink(floor_), 0.8F * style_.opacity * style_.lettering);
        for (int line = 0; line < scene_.geometry.size; ++line) {
            const vec3 place = furniture_.place_of({line, line, floor_});
            pieces_.labels.push_back({{column_letters[static_cast<std::size_t>(line)]},
                                      {place.x, place.y, towards.z * edge},
                                      stretched,
                                      height,
                                      colour});
            pieces_.labels.push_back(
                {std::to_string(line + 1), {towards.x * edge, place.y, place.z}, stretched, height, colour});
        }
    }

    void other_floor() {
        if (style_.dots <= 0) {
            return;
        }
        for (const Side side : both_sides) {
            const Shape shape = scene_.shapes && side == Side::yang ? Shape::diamond : Shape::circle;
            const vec3 colour = palette::stone(side, other(floor_));
            const vec3 rim = palette::ink(side, other(floor_));
            for (const Point point : scene_.stones[side].twins().on(floor_)) {
                const float opacity = style_.dots * presence_of(scene_, point.twin());
                const vec3 place =
                    place_of(point) + (has_label(point) || has_territory(point) ? vec3{0.3F, 0, -0.3F} : vec3{0});
                const float radius = std::max(0.135F, 2.5F * pixel_);
                pieces_.marks_above.push_back(
                    mark(shape, place, lying_, tint(rim, 0.6F * opacity), radius + 0.8F * pixel_));
                pieces_.marks_above.push_back(mark(shape, place, lying_, tint(colour, opacity), radius));
            }
        }
    }

    void last_move() {
        for (const Side side : both_sides) {
            for (const Point point : scene_.just_captured[side].on(floor_)) {
                below(point, Shape::circle, tint(palette::stone(side, floor_), 0.2F), 0.36F);
                below(point, Shape::circle, tint(palette::stone(side, floor_), 0.9F), 0.36F, 0.05F);
            }
        }
        if (const auto point = scene_.last_move; point && point->floor() == floor_) {
            pieces_.shadows.push_back(
                patch(furniture_.place_of(*point), tint({1, 0.96F, 0.8F}, 0.75F * style_.opacity), 0.86F, 1.5F));
            const bool labelled = has_label(*point);
            above(*point, Shape::circle, tint(ink_at(*point)), labelled ? 0.42F : 0.21F, labelled ? 0.05F : 0.07F);
        }
    }

    void warnings() {
        for (const Point point : scene_.ko_bans.on(floor_)) {
            below(point, Shape::square, tint(palette::danger, 0.3F), 0.27F);
            below(point, Shape::square, tint(floor_ == Floor::wood ? palette::red : palette::danger), 0.27F, 0.08F);
        }
        for (const Point point : scene_.in_atari.on(floor_) - scene_.doomed) {
            above(point, Shape::triangle, tint(palette::black, 0.7F), 0.33F);
            above(point, Shape::triangle, tint(palette::gold), 0.25F);
        }
        Bitboard crossed = scene_.doomed;
        if (scene_.ghost && !scene_.ghost->legal) {
            crossed.insert(scene_.ghost->point);
        }
        for (const Point point : crossed.on(floor_)) {
            above(point, Shape::cross, tint(palette::white, 0.9F), 0.17F, 0.17F);
            above(point, Shape::cross, tint(palette::danger), 0.17F, 0.1F);
        }
    }

    void territory() {
        for (const Side side : both_sides) {
            const Shape shape = scene_.shapes && side == Side::yang ? Shape::diamond : Shape::square;
            for (const Point point : (scene_.territory[side] | scene_.likely[side]).on(floor_)) {
                const float radius = (scene_.likely[side] - scene_.sure[side]).contains(point) ? 0.085F : 0.15F;
                above(point, shape, tint(palette::ink(side, floor_), 0.55F), radius + 0.8F * pixel_);
                above(point, shape, tint(palette::stone(side, floor_)), radius);
            }
        }
    }

    void advice() {
        for (const Point point : scene_.open.on(floor_)) {
            below(point, Shape::diamond, tint(palette::black, 0.6F), 0.3F, 0.09F + 1.8F * pixel_);
            below(point, Shape::diamond, tint(palette::gold), 0.3F, 0.09F);
        }
        for (std::size_t rank = 0; rank < scene_.hints.size(); ++rank) {
            if (const Point point = scene_.hints[rank]; point.floor() == floor_) {
                above(point, Shape::circle, tint(palette::black, 0.6F), 0.42F + pixel_);
                above(point, Shape::circle, tint(mix(palette::liberty, vec3{1}, rank == 0 ? 0 : 0.45F)), 0.42F);
                pieces_.labels.push_back({std::to_string(rank + 1), place_of(point), on_stone_, 0.42F,
                                          tint(palette::black, style_.opacity)});
            }
        }
    }

    void markup() {
        const Markup& markup = scene_.markup;
        const auto add = [&](const Bitboard& points, Shape shape, float radius) {
            for (const Point point : points.on(floor_)) {
                clear_ground(point);
                above(point, shape, tint(ink_at(point)), radius, 0.06F);
            }
        };
        for (const Point point : markup.selected.on(floor_)) {
            below(point, Shape::square, tint(palette::blue, 0.4F), 0.5F);
        }
        for (const Point point : markup.dimmed.on(floor_)) {
            above(point, scene_.stone_at(point) ? Shape::circle : Shape::square, tint(vec3{0.35F}, 0.6F), 0.5F);
        }
        std::ranges::for_each(markup.strokes, [&](const Markup::Stroke& stroke) { draw(stroke); });
        add(markup.triangles, Shape::triangle, 0.3F);
        add(markup.circles, Shape::circle, 0.2F);
        add(markup.squares, Shape::square, 0.21F);
        add(markup.crosses, Shape::cross, 0.18F);
        for (const auto& [point, text] : markup.labels) {
            if (point.floor() == floor_) {
                clear_ground(point);
                pieces_.labels.push_back({text, place_of(point), on_stone_, std::clamp(7 * pixel_, 0.33F, 0.44F),
                                          tint(ink_at(point), style_.opacity * presence_of(scene_, point))});
            }
        }
    }

    void pointer() {
        const Bitboard solid = scene_.lit.on(floor_) - scene_.dead;
        for (const Point point : solid) {
            below(point, Shape::circle, tint(palette::black, 0.45F), 0.6F + pixel_);
        }
        for (const Point point : solid) {
            below(point, Shape::circle, tint(palette::gold), 0.6F);
        }
        for (const Point point : scene_.lit.on(floor_) & scene_.dead) { // A disc would shine through these.
            below(point, Shape::circle, tint(palette::gold), 0.52F, 0.07F);
        }
        for (const Point point : scene_.liberties.on(floor_)) {
            below(point, Shape::circle, tint(palette::black, 0.55F), 0.25F, 0.1F + 1.8F * pixel_);
            below(point, Shape::circle, tint(palette::liberty), 0.25F, 0.1F);
        }
        if (const auto pointed = scene_.pointed) {
            // A square frames the point itself, and a fainter one its twin.
            const vec3 place = furniture_.place_of(pointed->on(floor_));
            const float opacity = pointed->floor() == floor_ ? 1 : 0.8F;
            const vec3 colour = floor_ == Floor::wood ? palette::rgb(0x0F5E63) : palette::gold;
            auto& marks = style_.dots >= 1 ? pieces_.marks_above : pieces_.marks_below;
            marks.push_back(
                mark(Shape::square, place, lying_, tint(colour, opacity), 0.52F, std::max(0.05F, 1.6F * pixel_)));
        }
    }

private:
    /// One between the floors is drawn on each, as it would look from above.
    void draw(const Markup::Stroke& stroke) {
        if (stroke.from.floor() != floor_ && stroke.to.floor() != floor_) {
            return;
        }
        const vec3 lift{0, stone_height, 0};
        const vec3 from = furniture_.place_of(stroke.from.on(floor_)) + lift;
        const vec3 to = furniture_.place_of(stroke.to.on(floor_)) + lift;
        const vec3 way = from == to ? lying_.along : normalize(to - from);
        const vec3 aside = cross(way, vec3{0, 1, 0});
        for (const auto& [colour, margin] :
             {std::pair{tint(palette::black, 0.7F), pixel_}, {tint(palette::gold), 0.F}}) {
            const float width = visible(0.05F) + margin;
            // A square, stretched to the length of the line.
            pieces_.marks_above.push_back(mark(Shape::square, (from + to) / 2.F, {aside, (to - from) / (2 * width)},
                                               colour * style_.opacity, width));
            if (stroke.arrow) {
                pieces_.marks_above.push_back(
                    mark(Shape::triangle, to - 0.12F * way, {aside, way}, colour * style_.opacity, 0.28F + 2 * margin));
            }
        }
    }

    bool has_label(Point point) const { return labelled_.contains(point); }
    bool has_territory(Point point) const { return owned_.contains(point); }

    static Bitboard labelled_in(const Markup& markup) {
        Bitboard points = markup.triangles | markup.circles | markup.squares | markup.crosses;
        for (const auto& [point, text] : markup.labels) {
            points.insert(point);
        }
        return points;
    }

    vec3 ink_at(Point point) const {
        const auto side = scene_.stone_at(point);
        return side ? palette::ink(*side, floor_) : palette::ink(floor_);
    }

    /// On top of the stone if there is one, and else on the floor.
    vec3 place_of(Point point) const {
        return furniture_.place_of(point) + vec3{0, scene_.stone_at(point) ? 1.45F * stone_height : 0, 0};
    }

    /// Hides the lines under a mark on an empty point.
    void clear_ground(Point point) {
        if (!scene_.stone_at(point)) {
            below(point, Shape::circle, tint(floor_ == Floor::wood ? palette::wood : palette::under_glass, 0.92F),
                  0.37F);
        }
    }

    float visible(float stroke) const { return stroke > 0 ? std::max(stroke, 1.2F * pixel_) : 0; }

    void below(Point point, Shape shape, vec4 colour, float radius, float stroke = 0) {
        pieces_.marks_below.push_back(
            mark(shape, furniture_.place_of(point), lying_, colour * style_.opacity, radius, visible(stroke)));
    }

    void above(Point point, Shape shape, vec4 colour, float radius, float stroke = 0) {
        const bool raised = scene_.stone_at(point) && !has_territory(point);
        pieces_.marks_above.push_back(mark(shape, place_of(point), raised ? on_stone_ : lying_, colour * style_.opacity,
                                           radius, visible(stroke)));
    }

    Pieces& pieces_;
    const BoardScene& scene_;
    const Camera& camera_;
    const Furniture& furniture_;
    Floor floor_;
    Style style_;
    /// The width of a pixel, in units.
    float pixel_;
    Bitboard labelled_ = labelled_in(scene_.markup);
    Bitboard owned_ = scene_.territory[Side::yin] | scene_.territory[Side::yang] | scene_.likely[Side::yin] |
                      scene_.likely[Side::yang];
    Plane lying_;
    /// Tilted half way towards the eye.
    Plane on_stone_;
};

} // namespace

void add_marks(Pieces& pieces, Floor floor, const BoardScene& scene, const Camera& camera, Style style) {
    Marker marker{pieces, floor, scene, camera, style};
    marker.grid();
    marker.pointer();
    marker.other_floor();
    marker.last_move();
    marker.territory();
    marker.advice();
    marker.markup();
    marker.warnings();
}

} // namespace tlg
