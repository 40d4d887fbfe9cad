#include "theme/typefaces.hpp"

#include "embedded/embedded.hpp"
#include "system/host.hpp"
#include "text/language.hpp"

#include <bit>
#include <utility>

namespace tlg {
namespace {

std::string read_system_font() {
    constexpr std::size_t largest = std::size_t{32} << 20U;
    for (const Path& file : fallback_fonts()) {
        if (auto font = read_file(file, largest)) {
            return *std::move(font);
        }
    }
    return {};
}

std::optional<Typefaces::Outline> outline_in(std::string_view font, char32_t character) {
    constexpr std::size_t header = 16;
    const auto* bytes = std::bit_cast<const unsigned char*>(font.data());
    const int start = font.size() < header ? -1 : stbtt_GetFontOffsetForIndex(bytes, 0);
    Typefaces::Outline outline;
    if (start >= 0 && stbtt_InitFont(&outline.font, bytes, start) != 0) {
        outline.index = stbtt_FindGlyphIndex(&outline.font, static_cast<int>(character));
    }
    return outline.index != 0 ? std::optional{outline} : std::nullopt;
}

} // namespace

std::vector<std::string_view> fonts_in_order(bool bold) {
    const std::string weight = bold ? "-bold" : "";
    std::vector<std::string_view> fonts{embedded::font(bold ? "bold" : "regular"),
                                        embedded::font(current_language() + weight)};
    for (const Language& language : languages()) {
        fonts.push_back(embedded::font(language.code + weight));
    }
    fonts.push_back(embedded::font("common"));
    std::erase(fonts, std::string_view{});
    return fonts;
}

std::optional<Typefaces::Outline> Typefaces::find(char32_t character, bool bold) {
    for (const std::string_view font : fonts_in_order(bold)) {
        if (const auto outline = outline_in(font, character)) {
            return outline;
        }
    }
    constexpr char32_t first_east_asian = 0x2E80;
    // A page gets its font some time after its first frame.
    if (system_font_.empty() && character >= first_east_asian && (!std::exchange(looked_, true) || in_browser)) {
        system_font_ = read_system_font();
    }
    return outline_in(system_font_, character);
}

} // namespace tlg
