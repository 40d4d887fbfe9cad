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

/// Adds the marks and the letters. Part of pieces_on().
void add_marks(Pieces& pieces, Floor floor, const BoardScene& scene, const Camera& camera, Style style);

/// How strongly the stone on `point` shows: faintly if it is dead, or outside the group under inspection.
float presence_of(const BoardScene& scene, Point point);

void sort_back_to_front(std::vector<StoneSprite>& stones, const Camera& camera);

} // namespace tlg
