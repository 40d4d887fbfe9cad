#pragma once

#include "scene/palette.hpp"

#include <imgui.h>

namespace tlg {

inline ImVec2 im(vec2 point) {
    return {point.x, point.y};
}

inline vec2 vec(ImVec2 point) {
    return {point.x, point.y};
}

constexpr ImU32 packed(vec3 colour, float opacity = 1) {
    const auto byte = [](float level) { return static_cast<ImU32>(level * 255.9F); };
    return byte(colour.x) | byte(colour.y) << 8U | byte(colour.z) << 16U | byte(opacity) << 24U;
}

/// The colours of the panels.
namespace colours {

inline constexpr ImU32 panel = packed(palette::panel);
inline constexpr ImU32 card = packed(palette::rgb(0x24211E));
inline constexpr ImU32 well = packed(palette::rgb(0x141210));
inline constexpr ImU32 control = packed(palette::rgb(0x332E29));
inline constexpr ImU32 hover = packed(palette::rgb(0x453E36));
inline constexpr ImU32 line = packed(palette::rgb(0x37322C));
/// Behind what floats over the table.
inline constexpr ImU32 veil = packed(palette::rgb(0x12100E), 0.8F);

inline constexpr ImU32 text = packed(palette::rgb(0xF0E9DD));
inline constexpr ImU32 muted = packed(palette::rgb(0xA99F90));
inline constexpr ImU32 disabled = packed(palette::rgb(0x655E55));
inline constexpr ImU32 accent = packed(palette::rgb(0xE6B86E));
inline constexpr ImU32 accent_hover = packed(palette::rgb(0xF4CD8C));
inline constexpr ImU32 accent_wash = packed(palette::rgb(0x3B3122));
inline constexpr ImU32 success_wash = packed(palette::rgb(0x1D3A2E));
inline constexpr ImU32 warning = packed(palette::rgb(0xFFA384));
inline constexpr ImU32 warning_wash = packed(palette::rgb(0x46211A));

} // namespace colours

/// Dresses ImGui's own widgets in these colours, at `scale` pixels a point.
void apply_style(float scale);

} // namespace tlg
