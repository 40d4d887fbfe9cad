#pragma once

#include "render/sprites.hpp"
#include "scene/camera.hpp"
#include "scene/motion.hpp"

#include <vector>

namespace tlg {

/// Everything that lies on one floor, in the order of drawing.
struct Pieces {
    std::vector<Decal> marks_below;
    /// Shadows, and pools of light on the floor.
    std::vector<Decal> patches;
    /// Outlines with a tint inside.
    std::vector<Decal> areas;
    /// From back to front.
    std::vector<StoneSprite> stones;
    /// Pools of light on the stones.
    std::vector<Decal> pools;
    std::vector<Decal> outlines;
    std::vector<Decal> marks_above;
    std::vector<Label> labels;
};

/// What differs between the views in how they show a floor.
struct Style {
    /// How strongly the other floor's stones show as dots, and the glass's stones as pools of light on the wood.
    float dots = 0;
    float pools = 0;
    /// Less than 1 on a faded floor.
    float opacity = 1;
    /// The coordinates fade where another floor's would show through them.
    float lettering = 1;
    /// Shadows and mirror images, which a draft does without.
    bool shadows = true;
    bool fine_detail = true;
};

Pieces pieces_on(Floor floor, const BoardScene& scene, const Motion& motion, const Camera& camera, Style style);

/// At rest on `point`.
StoneSprite stone_on(Point point, Side side, const Furniture& furniture);

/// How strongly the stone on `point` shows: faintly if it is dead, or has no part in the inspection.
float presence_of(const BoardScene& scene, Point point);

void sort_back_to_front(std::vector<StoneSprite>& stones, const Camera& camera);

} // namespace tlg
