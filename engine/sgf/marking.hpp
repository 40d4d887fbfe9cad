#pragma once

#include "sgf/record.hpp"

namespace tlg {

/// What can be drawn on a point by hand.
enum class Marker : std::uint8_t { triangle, circle, square, cross, letter, number };

/// The properties of `node` with `marker` on `point`, in place of any other mark; or without it, if it was there.
/// A letter or a number is the first that the node does not use yet.
Properties with_mark(const Record& record, NodeId node, Point point, Marker marker);

} // namespace tlg
