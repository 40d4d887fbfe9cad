#pragma once

#include "gl/image.hpp"
#include "widgets/colours.hpp"

namespace tlg {

enum class Icon : std::uint8_t {
    none,
    first,
    back,
    forward,
    last,
    redo,
    reset,
    fade,
    close,
    pause,
    minus,
    plus,
    home,
    resume,
    pair,
    book,
    sun,
    chart,
    folder,
    file,
    branch,
    triangle,
    circle,
    square,
    star,
    bin,
    expand,
    grid,
    floors,
    lens,
    share,
};

/// Draws in a square of side `size` round `centre`.
void draw_icon(Icon icon, vec2 centre, float size, ImU32 colour);

/// A small stone with a highlight, and a rim that sets it off from the panel.
void draw_stone(Side side, Floor floor, vec2 centre, float radius);

/// The taegeuk, with transparent corners.
Image emblem(int size);

} // namespace tlg
