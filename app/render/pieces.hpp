#pragma once

#include "render/sprites.hpp"
#include "scene/camera.hpp"
#include "scene/motion.hpp"

#include <vector>

namespace tlg {

/// Everything that lies on one floor, in the order of drawing.
struct Pieces {
    std::vector<Decal> shadows;
    std::vector<Decal> marks_below;
    std::vector<Decal> bonds;
    /// From back to front.
    std::vector<StoneSprite> stones;
    std::vector<Decal> marks_above;
    std::vector<Label> labels;
};

/// What differs between the views in how they show a floor.
struct Style {
    /// How strongly the other floor's stones show as dots, and the glass's stones as shadows on the wood.
    float dots = 0;
    float cast_shadows = 0;
    /// Less than 1 on a faded floor.
    float opacity = 1;
    /// A bright highlight on a small stone could be taken for a white dot.
    float gloss = 1;
    /// The coordinates fade where another floor's would show through them.
    float lettering = 1;
};

Pieces pieces_on(Floor floor, const BoardScene& scene, const Motion& motion, const Camera& camera, Style style);

/// The marks that are painted over both floors, since they must show in every view.
Pieces beacons_on(Floor floor, const BoardScene& scene, const Camera& camera);

/// At rest on `point`.
StoneSprite stone_on(Point point, Side side, const BoardScene& scene, const Furniture& furniture);

/// The neck between two stones that are next to each other on a floor.
Decal bond_between(const StoneSprite& a, const StoneSprite& b, const Camera& camera);

/// Calls `visit` with each two of `points` that are next to each other on a floor.
template <class Visit>
void for_each_pair(const Bitboard& points, Visit visit) {
    for (const Point point : points) {
        for (const int step : {1, Point::row_stride}) {
            const bool has_next = (step == 1 ? point.column() : point.row()) + 1 < max_size;
            if (has_next && points.contains(Point::from_index(point.index() + step))) {
                visit(point, Point::from_index(point.index() + step));
            }
        }
    }
}

/// How strongly the stone on `point` shows: faintly if it is dead, or has no part in the inspection.
float presence_of(const BoardScene& scene, Point point);

void sort_back_to_front(std::vector<StoneSprite>& stones, const Camera& camera);

} // namespace tlg
