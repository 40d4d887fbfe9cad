#pragma once

#include "gl/image.hpp"
#include "scene/vectors.hpp"

#include <optional>
#include <string_view>

namespace tlg {

/// A picture of flat colours and round-ended lines, in a square of side 1 with y down.
struct Drawing {
    struct Shape {
        /// Curves are already cut into short straight lines.
        std::vector<std::vector<vec2>> outlines;
        std::optional<vec3> fill;
        std::optional<vec3> stroke;
        float stroke_width = 0;
    };

    /// From back to front.
    std::vector<Shape> shapes;
};

/// Reads the little of SVG that assets/portraits/ uses: in a square of 100, circles, and paths of M, L, Q, C and Z,
/// with `fill`, `stroke` and `stroke-width`. It throws at anything else in a path, which is a fault of that file.
Drawing read_drawing(std::string_view svg);

/// As a disc `size` pixels across, with transparent corners.
Image paint_round(const Drawing& drawing, int size);

} // namespace tlg
