#pragma once

#include <cstdint>

namespace tlg {

/// Something to be heard.
enum class Cue : std::uint8_t { stone_on_wood, stone_on_glass, capture, time_warning };

} // namespace tlg
