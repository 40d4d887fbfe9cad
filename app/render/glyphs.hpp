#pragma once

#include "gl/texture.hpp"
#include "render/sprites.hpp"

#include <stb_truetype.h>

#include <map>

namespace tlg {

/// The letters drawn on the boards. Each is rendered large when it is first needed, and mipmaps make it any size.
class Glyphs {
public:
    Glyphs();

    /// The decals for glyph.frag. Also binds the atlas.
    std::vector<Decal> typeset(std::span<const Label> labels, float pixels_per_unit);

private:
    /// In heights of a capital, with y up from the baseline.
    struct Glyph {
        vec2 low{0};
        vec2 high{0};
        float advance = 0;
        vec4 uv{0};
    };

    const Glyph& glyph(char32_t character);
    void typeset(const Label& label, std::vector<Decal>& decals);

    /// A character comes from the first that has it.
    std::vector<stbtt_fontinfo> fonts_;
    std::map<char32_t, Glyph> glyphs_;
    Image atlas_;
    gl::Texture texture_;
    std::size_t uploaded_ = 0;
};

} // namespace tlg
