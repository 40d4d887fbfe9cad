#include "theme/glyph_shelves.hpp"

#include "gl/texture.hpp"

#include <glm/gtc/type_precision.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <vector>

#if IMGUI_VERSION_NUM < 19200
namespace tlg {
namespace {

/// Straight into the atlas's texture, which is white, with the glyphs as its alpha.
void paste(std::span<const unsigned char> coverage, glm::ivec2 corner, glm::ivec2 size) {
    if (coverage.empty()) {
        return; // A space. WebGL takes no pixels for an error.
    }
    std::vector<glm::u8vec4> pixels(coverage.size());
    std::ranges::transform(coverage, pixels.begin(), [](int covered) {
        return glm::u8vec4{255, 255, 255, std::min(covered * 11 / 10, 255)}; // As heavy as the Latin.
    });
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(std::bit_cast<std::uintptr_t>(ImGui::GetIO().Fonts->TexID)));
    glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
}

} // namespace

GlyphShelves::GlyphShelves(glm::ivec2 size)
    : rectangle_{ImGui::GetIO().Fonts->AddCustomRectRegular(size.x, size.y)}, size_{size} {}

bool GlyphShelves::add(ImFont& font, char32_t character, const Typefaces::Outline& outline, float em,
                       int oversampling) {
    const auto& [face, index] = outline;
    const float scale = stbtt_ScaleForMappingEmToPixels(&face, em);
    const glm::vec2 stretch{oversampling, 1};
    glm::ivec2 from{0};
    glm::ivec2 to{0};
    stbtt_GetGlyphBitmapBox(&face, index, scale * stretch.x, scale, &from.x, &from.y, &to.x, &to.y);
    const glm::ivec2 size = to - from + glm::ivec2{oversampling - 1, 0};
    const auto corner = take_room(size);
    if (!corner) {
        return false;
    }

    std::vector<unsigned char> coverage(static_cast<std::size_t>(size.x * size.y));
    glm::vec2 shift{0};
    stbtt_MakeGlyphBitmapSubpixelPrefilter(&face, coverage.data(), size.x, size.y, size.x, scale * stretch.x, scale, 0,
                                           0, oversampling, 1, &shift.x, &shift.y, index);
    paste(coverage, *corner, size);

    int advance = 0;
    stbtt_GetGlyphHMetrics(&face, index, &advance, nullptr);
    const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    const glm::vec2 low = glm::vec2{from} / stretch + shift + glm::vec2{0, std::round(font.Ascent)};
    const glm::vec2 high = low + glm::vec2{size} / stretch;
    const glm::vec2 uv_low = glm::vec2{*corner} / glm::vec2{atlas.TexWidth, atlas.TexHeight};
    const glm::vec2 uv_high = glm::vec2{*corner + size} / glm::vec2{atlas.TexWidth, atlas.TexHeight};
    font.AddGlyph(nullptr, static_cast<ImWchar>(character), low.x, low.y, high.x, high.y, uv_low.x, uv_low.y, uv_high.x,
                  uv_high.y, static_cast<float>(advance) * scale);
    return true;
}

std::optional<glm::ivec2> GlyphShelves::take_room(glm::ivec2 size) {
    const glm::ivec2 padded = size + 1;
    if (pen_.x + padded.x > size_.x) {
        pen_ = {0, bottom_};
    }
    if (padded.x > size_.x || pen_.y + padded.y > size_.y) {
        return std::nullopt;
    }
    const ImFontAtlasCustomRect& reserved = *ImGui::GetIO().Fonts->GetCustomRectByIndex(rectangle_);
    const glm::ivec2 corner = glm::ivec2{reserved.X, reserved.Y} + pen_ + 1;
    pen_.x += padded.x;
    bottom_ = std::max(bottom_, pen_.y + padded.y);
    return corner;
}

} // namespace tlg
#endif
