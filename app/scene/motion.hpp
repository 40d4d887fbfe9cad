#pragma once

#include "scene/board_scene.hpp"

namespace tlg {

/// The stones on their way to or from the board, found by comparing each scene with the one before.
struct Motion {
    Bitboard settling;
    BySide<Bitboard> leaving;
    /// Seconds since the change.
    float age = 0;

    bool active() const { return settling.any() || leaving[Side::yin].any() || leaving[Side::yang].any(); }

    /// How far each kind has come, from 0 to 1.
    float settled() const;
    float left() const;

    void advance(float seconds);
    void notice_change(const BoardScene& before, const BoardScene& after);

    friend bool operator==(const Motion&, const Motion&) = default;
};

} // namespace tlg
