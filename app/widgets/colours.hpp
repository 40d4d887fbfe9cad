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
struct Colours {
    ImU32 card;
    ImU32 well;
    ImU32 control;
    ImU32 hover;
    ImU32 line;
    /// Behind what floats over the table.
    ImU32 veil;

    ImU32 text;
    ImU32 muted;
    ImU32 disabled;
    ImU32 accent;
    ImU32 accent_hover;
    ImU32 accent_wash;
    ImU32 success;
    ImU32 success_wash;
    ImU32 warning;
    ImU32 warning_wash;
};

/// Those of the theme that was last applied. Like ImGui's style, they are one for the whole program.
const Colours& colours();

/// Chooses the colours, and dresses ImGui's own widgets in them, at `scale` pixels a point.
void apply_style(Theme theme, float scale);

} // namespace tlg
