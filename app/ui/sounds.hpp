#pragma once

#include "session/cue.hpp"

#include <span>
#include <vector>

namespace tlg {

inline constexpr int sample_rate = 44'100;

/// The sound of `cues` together, synthesised, as mono samples from -1 to 1.
std::vector<float> synthesise(std::span<const Cue> cues);

} // namespace tlg
