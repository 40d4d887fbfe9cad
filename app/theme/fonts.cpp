#include "theme/fonts.hpp"

#include "core/utf8.hpp"
#include "text/language.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace tlg {
namespace {

constexpr std::array<ImWchar, 9> always{0x20, 0xFF, 0x2013, 0x2026, 0x2039, 0x203A, 0x2190, 0x2193, 0};

/// ImGui sizes a font by its line, which is this many ems.
constexpr float line_of_inter = 1.21F;

bool is_bold(Face face) {
    return face == Face::bold || face == Face::title;
}

ImFont* add_font(std::string_view bytes, float pixels, ImFontConfig config, const ImWchar* ranges) {
    // ImGui wants a pointer to change, and with this flag only reads through it.
    config.FontDataOwnedByAtlas = false;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(std::bit_cast<void*>(bytes.data()),
                                                      static_cast<int>(bytes.size()), pixels, &config, ranges);
}

} // namespace

bool Fonts::prepare(float scale, float density) {
    typefaces_.allow_a_look();
    fresh_ = stale_ || scale != scale_ || density != density_ || language_ != current_language();
    if (!fresh_) {
        return false;
    }
    scale_ = scale;
    density_ = density;
    language_ = current_language();
    stale_ = false;

    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    io.FontGlobalScale = 1 / density;
    for (const Face face : {Face::body, Face::small, Face::bold, Face::title}) {
        add(face);
    }
#if IMGUI_VERSION_NUM < 19200
    constexpr int atlas_width = 2048;
    io.Fonts->Flags |= ImFontAtlasFlags_NoPowerOfTwoHeight;
    io.Fonts->TexDesiredWidth = atlas_width;
    shelves_ = GlyphShelves{{atlas_width - 4, room_}};
#endif
    return true;
}

float Fonts::size(Face face) const {
    constexpr std::array<float, 4> points{17, 15, 17, 26};
    return std::round(points[static_cast<std::size_t>(face)] * scale_ * density_) / density_;
}

void Fonts::add(Face face) {
    ImFontConfig config;
    config.OversampleH = oversampling();
    config.RasterizerMultiply = 1.1F;
    const std::vector<std::string_view> sources = fonts_in_order(is_bold(face));
    const float pixels = size(face) * density_;
    fonts_[static_cast<std::size_t>(face)] = add_font(sources.front(), pixels, config, always.data());
#if IMGUI_VERSION_NUM >= 19200
    constexpr float line_of_noto = 1.448F;
    config.MergeMode = true;
    for (std::size_t i = 1; i < sources.size(); ++i) {
        add_font(sources[i], pixels * line_of_noto / line_of_inter, config, nullptr);
    }
#endif
}

#if IMGUI_VERSION_NUM >= 19200
void Fonts::want(std::string_view /*text*/, Face /*face*/) {} // ImGui now does this itself.
#else
void Fonts::want(std::string_view text, Face face) {
    constexpr int most_room = 2048; // Keeps the atlas within every driver's largest texture.
    ImFont& target = *font(face);
    std::u32string added;
    while (!text.empty() && !stale_) {
        const char32_t character = take_character(text).value_or(U'?');
        if (character <= 0xFF || character > 0xFFFF || added.find(character) != std::u32string::npos ||
            target.FindGlyphNoFallback(static_cast<ImWchar>(character)) != nullptr) {
            continue;
        }
        const auto outline = typefaces_.find(character, is_bold(face));
        if (outline &&
            shelves_.add(target, character, *outline, size(face) * density_ / line_of_inter, oversampling())) {
            added += character;
        } else if (outline) {
            // If one pass alone fills the largest atlas, starting again would not help.
            stale_ = room_ < most_room || !fresh_;
            room_ = std::min(4 * room_, most_room);
            break;
        }
    }
    if (!added.empty()) {
        target.BuildLookupTable();
    }
}
#endif

} // namespace tlg
