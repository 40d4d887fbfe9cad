#include "theme/glyph_shelves.hpp"

#include "gl/texture.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#if IMGUI_VERSION_NUM < 19200
namespace tlg {
namespace {

constexpr std::size_t bytes_in_a_pixel = 4;

/// Some rows of the atlas, which is white, with the glyphs as its alpha.
std::span<unsigned char> atlas_rows(int first, int count) {
    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    ImGui::GetIO().Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    const auto bytes_in = [&](int rows) { return static_cast<std::size_t>(rows * width) * bytes_in_a_pixel; };
    return std::span{pixels, bytes_in(height)}.subspan(bytes_in(first), bytes_in(count));
}

void paste(std::span<const unsigned char> coverage, glm::ivec2 corner, glm::ivec2 size) {
    for (int y = 0; y < size.y; ++y) {
        const std::span<unsigned char> row = atlas_rows(corner.y + y, 1);
        for (int x = 0; x < size.x; ++x) {
            const int pixel = y * size.x + x;
            const int alpha = coverage[static_cast<std::size_t>(pixel)] * 11 / 10; // As heavy as the Latin.
            const int column = corner.x + x;
            row.subspan(static_cast<std::size_t>(column) * bytes_in_a_pixel, bytes_in_a_pixel).back() =
                static_cast<unsigned char>(std::min(alpha, 255));
        }
    }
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

void GlyphShelves::publish(ImFont& font) {
    font.BuildLookupTable();
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    const int top = atlas.GetCustomRectByIndex(rectangle_)->Y + published_;
    const int rows = bottom_ - std::exchange(published_, pen_.y);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(std::bit_cast<std::uintptr_t>(atlas.TexID)));
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, top, atlas.TexWidth, rows, GL_RGBA, GL_UNSIGNED_BYTE,
                    atlas_rows(top, rows).data());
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
