#pragma once

#include "theme/glyph_shelves.hpp"

#include <array>
#include <cstdint>

namespace tlg {

enum class Face : std::uint8_t { body, small, bold, title };

/// The panels' type. The atlas starts with Latin, and takes in any other character when it is first wanted.
class Fonts {
public:
    /// Call before each pass. `scale` is the interface's size and `density` the pixels in a point. Returns whether the
    /// atlas was rebuilt.
    bool prepare(float scale, float density);

    /// Gets ready the characters of text that is about to be measured or shown.
    void want(std::string_view text, Face face = Face::body);
    /// The atlas ran out of room in this pass, and will be larger in the next.
    bool stale() const { return stale_; }

    ImFont* font(Face face) const { return fonts_[static_cast<std::size_t>(face)]; }
    float size(Face face) const;

private:
    void add(Face face);
    int oversampling() const { return scale_ * density_ < 1.5F ? 3 : 1; }

    std::array<ImFont*, 4> fonts_{};
    Typefaces typefaces_;
    GlyphShelves shelves_;
    /// The height of the shelves, in pixels.
    int room_ = 128;
    std::string language_;
    float scale_ = 0;
    float density_ = 0;
    bool stale_ = true;
    /// The atlas was empty at the start of this pass.
    bool fresh_ = false;
};

} // namespace tlg
