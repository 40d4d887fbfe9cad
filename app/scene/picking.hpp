#pragma once

#include "scene/camera.hpp"

namespace tlg {

/// The point of `floor` that `pixel` shows: the nearest of `stones` there, or else the nearest crossing.
std::optional<Point> pick_on(Floor floor, const Camera& camera, const Bitboard& stones, vec2 pixel);

/// The point on the only floor under `pixel`, or on the `active` floor where there are two.
std::optional<Point> pick(const Camera& camera, const Bitboard& stones, Floor active, vec2 pixel);

} // namespace tlg
