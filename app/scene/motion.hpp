#pragma once

#include "scene/board_scene.hpp"

namespace tlg {

/// What is being acted out on the table, found by comparing each scene with the one before. It changes only the
/// picture, so it can be dropped at any moment.
struct Motion {
    enum class Act : std::uint8_t { none, opening, move, capture, ending };

    Act act = Act::none;
    /// Seconds since it began.
    float age = 0;
    /// The stones that a capture is taking off the board.
    BySide<Bitboard> leaving{};

    bool active() const { return act != Act::none; }

    /// How far it has come through `wanted`, from 0 to 1. An act that is not being played is over.
    float through(Act wanted) const;
    /// How far the stone of the last move has come down.
    float settled() const;

    void advance(float seconds);
    void notice_change(const BoardScene& before, const BoardScene& after);

    friend bool operator==(const Motion&, const Motion&) = default;
};

/// What a move has just joined. It is painted over the views' pictures, which are kept.
struct Flash {
    /// The whole group if the move made one of several, and else its stack.
    Bitboard stones{};
    float seconds_left = 0;

    bool active() const { return seconds_left > 0; }
    float opacity() const { return glm::smoothstep(0.F, 0.6F, seconds_left); }

    void advance(float seconds) { seconds_left = std::max(seconds_left - seconds, 0.F); }
    void notice_change(const BoardScene& before, const BoardScene& after);
};

} // namespace tlg
