#pragma once

#include "render/pieces.hpp"

namespace tlg {

/// Puts marks and letters on one floor, in sizes that stay legible however small the view is.
class Stylus {
public:
    /// Both must outlive it.
    Stylus(Floor floor, const BoardScene& scene, const Camera& camera, Style style);

    const BoardScene& scene() const { return *scene_; }
    const Camera& camera() const { return *camera_; }
    const Furniture& furniture() const { return camera_->furniture(); }
    Floor floor() const { return floor_; }
    Style style() const { return style_; }
    /// The width of a pixel, in units.
    float pixel() const { return pixel_; }
    /// What lies on a floor turns with the camera by quarters, so that it is never read upside down.
    Plane lying() const { return lying_; }
    /// Tilted half way towards the eye.
    Plane on_stone() const { return on_stone_; }

    /// On top of the stone if there is one, and else on the floor.
    vec3 top_of(Point point) const;
    vec3 ink() const { return palette::ink(floor_, scene_->theme, camera_->is_flat()); }
    vec3 ink_at(Point point) const;

    // Sizes are for a full stone, and shrink with this floor's. With no stroke, a shape is filled.

    /// On the floor, under any stone.
    void below(Point point, Shape shape, vec4 colour, float radius, float stroke = 0);
    /// On the stone if there is one.
    void above(Point point, Shape shape, vec4 colour, float radius, float stroke = 0);
    /// Round the stone's waist, with a dark edge that sets it off from anything.
    void round(Point point, Shape shape, vec3 colour, float radius, float stroke);
    void write(Point point, std::string text, vec4 colour, float height);
    /// One line round those of `points` that are on this floor: on the floor with a tint inside, or over their stones.
    void area(const Bitboard& points, vec4 colour) { trace(pieces.areas, points, 0, colour); }
    void outline(const Bitboard& points, vec4 colour) { trace(pieces.outlines, points, stone_height, colour); }

    Pieces pieces;

private:
    void trace(std::vector<Decal>& decals, const Bitboard& points, float height, vec4 colour) const;
    Decal sized(Shape shape, vec3 place, Plane plane, vec4 colour, float radius, float stroke) const;

    const BoardScene* scene_;
    const Camera* camera_;
    Floor floor_;
    Style style_;
    float pixel_;
    Plane lying_;
    Plane on_stone_;
};

} // namespace tlg
