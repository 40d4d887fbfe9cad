#pragma once

#include "gl/image.hpp"

#include <array>

namespace tlg {

/// The grain runs from the near edge to the far one, so those two faces show end grain.
enum class Cut : std::uint8_t { top, end, side };

/// The pictures of all the wood. They take a while to work out, and need no OpenGL.
struct Timber {
    /// By Cut. They are of one quarter-sawn block, so that the lines of the top carry on down its ends.
    std::array<Image, 3> faces;
    /// The grain of the table, in one channel that repeats both ways.
    Image table;
};

Timber grow_timber();

} // namespace tlg
