#include "widgets/fonts.hpp"

#include "core/utf8.hpp"
#include "embedded/embedded.hpp"
#include "platform/host.hpp"
#include "text/language.hpp"

#include <array>
#include <bit>
#include <cmath>

namespace tlg {
namespace {

/// ImGui sizes a font by its line, which is this many ems.
constexpr float line_of_inter = 1.21F;
constexpr float line_of_noto = 1.448F;

/// The size counts only against that of the font which this one is merged into.
ImFontConfig config_for(float line, bool merged) {
    ImFontConfig config;
    config.SizePixels = 100 * line;
    config.RasterizerMultiply = 1.1F;
    config.MergeMode = merged;
    config.Flags = ImFontFlags_NoLoadError;
    return config;
}

ImFont* add_built_in(std::string_view bytes, const ImFontConfig& config) {
    // ImGui copies a font that is not its own. So it is given ours, which it only reads, and then kept from freeing it.
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFont* font =
        atlas.AddFontFromMemoryTTF(std::bit_cast<void*>(bytes.data()), static_cast<int>(bytes.size()), 0, &config);
    atlas.Sources.back().FontDataOwnedByAtlas = false;
    return font;
}

} // namespace

void Fonts::prepare(float scale) {
    scale_ = scale;
    const auto [family, is_new] = families_.try_emplace({current_language(), embedded::fonts().size(), system_font_});
    if (is_new) {
        family->second = {add_weight(false), add_weight(true)};
    }
    family_ = family->second;
    ImGui::GetIO().FontDefault = family_.regular;
    ImGui::GetStyle().FontSizeBase = size(Face::body);
}

/// The current language comes early, since Japanese and Chinese draw many of the same characters differently.
ImFont* Fonts::add_weight(bool bold) const {
    const std::string weight = bold ? "-bold" : "";
    std::vector<std::string_view> fallbacks{embedded::font(current_language() + weight)};
    for (const Language& language : languages()) {
        fallbacks.push_back(language.code == current_language() ? "" : embedded::font(language.code + weight));
    }
    if (fallbacks.front().empty()) { // The site starts before a language's bold has come.
        fallbacks.front() = embedded::font(current_language());
    }
    fallbacks.push_back(embedded::font("common"));
    std::erase(fallbacks, std::string_view{});

    ImFont* font = add_built_in(embedded::font(bold ? "bold" : "regular"), config_for(line_of_inter, false));
    const ImFontConfig merged = config_for(line_of_noto, true);
    for (const std::string_view fallback : fallbacks) {
        add_built_in(fallback, merged);
    }
    if (!system_font_.empty()) {
        ImGui::GetIO().Fonts->AddFontFromFileTTF(utf8_of(system_font_).c_str(), 0, &merged);
    }
    return font;
}

float Fonts::size(Face face) const {
    constexpr std::array<float, 4> points{17, 15, 17, 26};
    return std::round(points[static_cast<std::size_t>(face)] * scale_);
}

void Fonts::want(std::string_view text) {
    constexpr char32_t first_east_asian = 0x2E80;
    while (!text.empty() && system_font_.empty()) {
        const char32_t character = take_character(text).value_or(U'?');
        if (character >= first_east_asian && !family_.regular->IsGlyphInFont(character)) {
            const std::vector<Path> candidates = fallback_fonts();
            const auto found = std::ranges::find_if(candidates, file_exists);
            system_font_ = found == candidates.end() ? Path{} : *found;
            return;
        }
    }
}

} // namespace tlg
