#pragma once

#include "gl/texture.hpp"
#include "scene/vectors.hpp"

#include <map>
#include <string>

namespace tlg {

/// The characters' emblems. Each is painted when it is first shown at a size, pixel for pixel.
class Portraits {
public:
    /// That of `assets/portraits/ID.svg`, as a disc in the middle of `rect`, which is as large as fits.
    void draw(std::string_view id, Rect rect, float opacity = 1);

private:
    std::map<std::pair<std::string, int>, gl::Texture> painted_;
};

} // namespace tlg
