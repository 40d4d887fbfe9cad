#pragma once

#include "core/geometry.hpp"

namespace tlg {

/// Where Yin puts `stones` handicap stones when it may choose. Fewer if the board has no room.
Bitboard free_handicap(Geometry geometry, int stones);

} // namespace tlg
