#pragma once

#include "core/geometry.hpp"
#include "gl/image.hpp"
#include "search/analysis.hpp"

namespace tlg {

/// Who owns each part of `floor`, as soft colour. It reaches one line beyond the grid, and its first row is nearest.
Image wash_of(const Ownership& owners, Geometry geometry, Floor floor);

} // namespace tlg
