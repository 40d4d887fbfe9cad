#pragma once

#include "core/side.hpp"
#include "scene/vectors.hpp"

/// The colours of the game, in sRGB.
namespace tlg::palette {

constexpr vec3 rgb(unsigned hex) {
    return {static_cast<float>(hex >> 16U) / 255, static_cast<float>(hex >> 8U & 255U) / 255,
            static_cast<float>(hex & 255U) / 255};
}

inline constexpr vec3 black = rgb(0x1C1D21);
inline constexpr vec3 white = rgb(0xF7F3EA);
/// Much lighter than the red, so that the two part without their hues, and than black under the glass.
inline constexpr vec3 blue = rgb(0x3279E0);
inline constexpr vec3 red = rgb(0x9B1420);

constexpr vec3 stone(Side side, Floor floor) {
    if (floor == Floor::wood) {
        return side == Side::yin ? black : white;
    }
    return side == Side::yin ? blue : red;
}

inline constexpr vec3 wood = rgb(0xE2B470);
/// What lies behind the glass in the flat view.
inline constexpr vec3 under_glass = rgb(0x354347);
inline constexpr vec3 panel = rgb(0x191715);

inline constexpr vec3 gold = rgb(0xFFD76B);
inline constexpr vec3 liberty = rgb(0x3FE0A5);
inline constexpr vec3 danger = rgb(0xFF5A2B);

/// For lines and letters on a floor.
constexpr vec3 ink(Floor floor) {
    return floor == Floor::wood ? rgb(0x33210F) : rgb(0xE0F5FA);
}

/// For marks on a stone.
constexpr vec3 ink(Side side, Floor floor) {
    return side == Side::yang && floor == Floor::wood ? black : white;
}

} // namespace tlg::palette
