#pragma once

#include "core/side.hpp"
#include "scene/vectors.hpp"

namespace tlg {

enum class Theme : bool { dark, light };

} // namespace tlg

/// The colours of the game, in sRGB.
namespace tlg::palette {

constexpr vec3 rgb(unsigned hex) {
    return {static_cast<float>(hex >> 16U) / 255, static_cast<float>(hex >> 8U & 255U) / 255,
            static_cast<float>(hex & 255U) / 255};
}

inline constexpr vec3 black = rgb(0x1C1D21);
inline constexpr vec3 white = rgb(0xF7F3EA);
/// Much lighter than the red, so that the two part without their hues, and than black under the glass.
inline constexpr vec3 blue = rgb(0x2F72DA);
inline constexpr vec3 red = rgb(0xB01824);

constexpr vec3 stone(Side side, Floor floor) {
    if (floor == Floor::wood) {
        return side == Side::yin ? black : white;
    }
    return side == Side::yin ? blue : red;
}

/// Behind the name of the side to play. White letters show on it.
constexpr vec3 turn(Side side) {
    return side == Side::yin ? rgb(0x1B4FAE) : rgb(0x9C1622);
}

/// The light that a glass stone throws on its twin.
constexpr vec3 pool(Side side) {
    return side == Side::yin ? rgb(0x2B76F5) : rgb(0xD81E2A);
}

inline constexpr vec3 wood = rgb(0xD9AA5F);

/// What a theme changes round the boards.
struct Room {
    vec3 panel;
    /// The table's grain runs between these two.
    vec3 dark_table;
    vec3 pale_table;
    /// The table far from the lamp.
    vec3 distance;
    /// Behind a group under inspection.
    vec3 glow;
    /// What lies behind the glass in the flat view.
    vec3 under_glass;
    vec3 glass_ink;
};

constexpr Room room(Theme theme) {
    if (theme == Theme::light) {
        return {rgb(0xF3EFE7), rgb(0xCFC6B6), rgb(0xF1ECE1), rgb(0xBDB5A8),
                rgb(0xDDD8CE), rgb(0xCFE3E2), rgb(0x1C454B)};
    }
    return {rgb(0x191715), rgb(0x35231A), rgb(0x6A4B38), rgb(0x1A1310), rgb(0x77716D), rgb(0xA3BABB), rgb(0xE9E9E2)};
}

inline constexpr vec3 gold = rgb(0xFFD76B);
inline constexpr vec3 liberty = rgb(0x3FE0A5);
inline constexpr vec3 danger = rgb(0xFF5A2B);

/// For lines and letters on a floor. The glass is pale in a `flat` view, whatever the theme.
constexpr vec3 ink(Floor floor, Theme theme, bool flat = false) {
    return floor == Floor::wood ? rgb(0x33210F) : room(flat ? Theme::light : theme).glass_ink;
}

/// The colour of a mark on that stone.
constexpr vec3 ink(Side side, Floor floor) {
    return side == Side::yang && floor == Floor::wood ? black : white;
}

} // namespace tlg::palette
