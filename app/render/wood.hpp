#pragma once

#include "gl/image.hpp"

namespace tlg {

/// The grain runs from the near edge to the far one, so those two faces show end grain.
enum class Cut : std::uint8_t { top, end, side };

/// One face of a single block of quarter-sawn wood, so that the lines of the top carry on down its ends.
Image wood_texture(Cut cut);

/// The grain of the table's planks, in one channel that repeats both ways.
Image table_texture();

} // namespace tlg
