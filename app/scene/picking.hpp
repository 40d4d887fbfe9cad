#pragma once

#include "scene/camera.hpp"

namespace tlg {

/// The point of `floor` that `pixel` shows: the nearest of `stones` there, or else the nearest crossing.
std::optional<Point> pick_on(Floor floor, const Camera& camera, const Bitboard& stones, vec2 pixel);

struct Aim {
    /// The one to take, where both floors lie under the pointer.
    Floor floor = Floor::wood;
    /// An empty point would be of no use, so a stone that is seen through the glass is taken before one.
    bool for_a_stone = false;
};

/// A stone of the glass hides what is under it. Leave a faded floor's out of `stones`.
std::optional<Point> pick(const Camera& camera, const Bitboard& stones, Aim aim, vec2 pixel);

/// The point that is drawn nearest to `pixel`, if one is within `reach` pixels.
std::optional<Point> nearest_point(const Camera& camera, vec2 pixel, float reach);

} // namespace tlg
