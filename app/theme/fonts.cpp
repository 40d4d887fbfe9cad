#include "theme/fonts.hpp"

#include "core/utf8.hpp"
#include "embedded/embedded.hpp"
#include "system/host.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace tlg {
namespace {

constexpr std::array<ImWchar, 9> always{0x20, 0xFF, 0x2013, 0x2026, 0x2039, 0x203A, 0x2190, 0x2193, 0};

bool always_present(char32_t character) {
    for (std::size_t i = 0; always[i] != 0; i += 2) {
        if (character >= always[i] && character <= always[i + 1]) {
            return true;
        }
    }
    return false;
}

bool is_ideograph(ImWchar character) {
    return character >= 0x3400 && character < 0xA000 && character != u'陰' && character != u'陽';
}

std::string read_system_font() {
    constexpr std::size_t largest = std::size_t{32} << 20U;
    for (const Path& file : fallback_fonts()) {
        if (auto font = read_file(file, largest)) {
            return *std::move(font);
        }
    }
    return {};
}

} // namespace

bool Fonts::prepare(float scale, float density) {
    if (!stale_ && scale == scale_ && density == density_) {
        return false;
    }
    scale_ = scale;
    density_ = density;
    stale_ = false;

    ranges_.assign(always.begin(), always.end() - 1);
    for (const ImWchar character : wanted_) {
        ranges_.insert(ranges_.end(), {character, character});
    }
    ranges_.push_back(0);
    if (system_font_.empty() && std::ranges::any_of(wanted_, is_ideograph)) {
        system_font_ = read_system_font();
    }

    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    io.FontGlobalScale = 1 / density;
    for (const Face face : {Face::body, Face::small, Face::bold, Face::title}) {
        add(face);
    }
    return true;
}

void Fonts::want(std::string_view text) {
    constexpr std::size_t most = 4000; // Keeps the atlas within every driver's largest texture.
    while (!text.empty()) {
        const char32_t character = take_character(text).value_or(U'?');
        if (character > 0xFF && character <= 0xFFFF && !always_present(character) && wanted_.size() < most) {
            stale_ = wanted_.insert(static_cast<ImWchar>(character)).second || stale_;
        }
    }
}

float Fonts::size(Face face) const {
    constexpr std::array<float, 4> points{17, 15, 17, 26};
    return std::round(points[static_cast<std::size_t>(face)] * scale_ * density_) / density_;
}

void Fonts::add(Face face) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = scale_ * density_ < 1.5F ? 3 : 1;
    config.RasterizerMultiply = 1.1F;
    const auto merge = [&](std::string_view bytes, float relative_size) {
        // ImGui wants a pointer to change, and with the flag above only reads through it.
        ImFont* font = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
            std::bit_cast<void*>(bytes.data()), static_cast<int>(bytes.size()), size(face) * density_ * relative_size,
            &config, ranges_.data());
        config.MergeMode = true;
        return font;
    };
    const bool bold = face == Face::bold || face == Face::title;
    fonts_[static_cast<std::size_t>(face)] = merge(embedded::font(bold ? "bold" : "regular"), 1);
    merge(embedded::font("korean"), 0.92F);
    if (!system_font_.empty()) {
        merge(system_font_, 1.1F);
    }
}

} // namespace tlg
