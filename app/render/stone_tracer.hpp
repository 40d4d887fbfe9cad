#pragma once

#include "core/side.hpp"
#include "gl/image.hpp"

#include <compare>

namespace tlg {

/// All that a stone's shading depends on. The room turns with the viewer, so the yaw is no part of it.
struct StoneView {
    /// In degrees above the floor.
    int pitch = 90;
    /// Yang's stones have an inlaid ring.
    bool ringed = false;
    /// On a flat board, a bright highlight could be taken for the dot of a white stone.
    bool matt = false;

    friend auto operator<=>(const StoneView&, const StoneView&) = default;
};

/// In texels.
inline constexpr int stone_tile = 128;

constexpr int tile_of(Side side, Floor floor) {
    return (side == Side::yin ? 0 : 1) + (floor == Floor::wood ? 0 : 2);
}

/// Slate, shell, blue glass and red glass side by side, each stretched to a disc. See stone.frag.
Image trace_stones(StoneView view);

} // namespace tlg
