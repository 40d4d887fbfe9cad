#include "render/glyphs.hpp"

#include "core/utf8.hpp"
#include "embedded/embedded.hpp"

#include <algorithm>
#include <bit>

namespace tlg {
namespace {

constexpr int cell = 96;
constexpr int cells_across = 12;
/// Keeps neighbours apart in the smaller mipmaps.
constexpr int padding = 10;
constexpr float em = 72;
constexpr float capital = 0.727F * em;
constexpr std::size_t longest_label = 6;

} // namespace

Glyphs::Glyphs() : atlas_{glm::ivec2{cell * cells_across}, 1} {
    for (const char c : std::string_view{"?0123456789ABCDEFGHJKLMNOPQRST"}) {
        glyph(static_cast<char32_t>(c));
    }
}

std::vector<Decal> Glyphs::typeset(std::span<const Label> labels, float pixels_per_unit) {
    std::vector<Decal> decals;
    float smallest = 1;
    for (const Label& label : labels) {
        smallest = std::min(smallest, label.height);
        typeset(label, decals);
    }
    if (std::exchange(uploaded_, glyphs_.size()) != glyphs_.size()) {
        texture_.upload(atlas_, {.mipmaps = true});
    }
    texture_.bind(capital / (smallest * pixels_per_unit));
    return decals;
}

void Glyphs::typeset(const Label& label, std::vector<Decal>& decals) {
    std::vector<const Glyph*> line;
    float width = 0;
    const std::string shown = excerpt(label.text, longest_label);
    for (std::string_view rest = shown; !rest.empty();) {
        line.push_back(&glyph(take_character(rest).value_or(U'?')));
        width += line.back()->advance;
    }
    const float scale = std::min(label.height, 0.76F / std::max(width, 1.F));
    vec2 pen{-width / 2, -0.5F};
    for (const Glyph* letter : line) {
        const vec2 middle = (pen + (letter->low + letter->high) / 2.F) * scale;
        const vec2 half = (letter->high - letter->low) / 2.F * scale;
        decals.push_back({label.centre + middle.x * label.plane.across + middle.y * label.plane.along,
                          half.x * label.plane.across, half.y * label.plane.along, label.colour, letter->uv});
        pen.x += letter->advance;
    }
}

const Glyphs::Glyph& Glyphs::glyph(char32_t character) {
    for (const auto& [name, bytes] : embedded::fonts().subspan(fonts_.size())) {
        stbtt_InitFont(&fonts_.emplace_back(), std::bit_cast<const unsigned char*>(bytes.data()), 0);
    }
    const auto slot = static_cast<int>(glyphs_.size());
    const auto code = static_cast<int>(character);
    const auto found =
        std::ranges::find_if(fonts_, [&](const stbtt_fontinfo& one) { return stbtt_FindGlyphIndex(&one, code) != 0; });
    if (glyphs_.contains(character) || slot == cells_across * cells_across || found == fonts_.end()) {
        return glyphs_.at(glyphs_.contains(character) ? character : U'?');
    }

    const stbtt_fontinfo* font = &*found;
    const int index = stbtt_FindGlyphIndex(font, code);
    const float scale = stbtt_ScaleForMappingEmToPixels(font, em);
    glm::ivec2 from{0};
    glm::ivec2 to{0};
    int advance = 0;
    stbtt_GetGlyphBitmapBox(font, index, scale, scale, &from.x, &from.y, &to.x, &to.y);
    stbtt_GetGlyphHMetrics(font, index, &advance, nullptr);
    const glm::ivec2 size = min(to - from, glm::ivec2{cell - 2 * padding});
    const glm::ivec2 corner = glm::ivec2{slot % cells_across, slot / cells_across} * cell;
    stbtt_MakeGlyphBitmap(font, atlas_.at(corner + padding).data(), size.x, size.y, atlas_.size.x, scale, scale, index);

    return glyphs_[character] = {
               .low = vec2{from.x - padding, -(from.y + size.y + padding)} / capital,
               .high = vec2{from.x + size.x + padding, padding - from.y} / capital,
               .advance = static_cast<float>(advance) * scale / capital,
               .uv = vec4{corner, corner + size + 2 * padding} / static_cast<float>(atlas_.size.x),
           };
}

} // namespace tlg
