#pragma once

#include "gl/texture.hpp"
#include "scene/vectors.hpp"

#include <map>
#include <string>

namespace tlg {

/// `assets/portraits/ID.svg`, as the build painted it. It is empty if there is no such file.
Image portrait_of(std::string_view id);

/// The characters' portraits. There is a texture for each size, since ImGui cannot choose among mipmaps.
class Portraits {
public:
    /// Draws one as a disc in the middle of `rect`, which is as large as fits.
    void draw(std::string_view id, Rect rect, float opacity = 1);

private:
    std::map<std::pair<std::string, int>, gl::Texture> textures_;
};

} // namespace tlg
