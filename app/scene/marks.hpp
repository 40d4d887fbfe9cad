#pragma once

#include "scene/board_scene.hpp"

namespace tlg {

/// The one mark that a point shows.
struct PointMark {
    /// Of several on one point, the first wins. Hints are on empty points, so nothing hides a move's number.
    enum class Kind : std::uint8_t {
        hint,
        label,
        triangle,
        circle,
        square,
        cross,
        ko,
        named,
        atari,
        territory,
        last_move,
        captured,
    };

    Point point;
    Kind kind = Kind::label;
    /// Of a hint or a label.
    std::string text{};

    /// It lies round the point, and leaves the middle to the dot or the pool of the other floor's stone.
    bool is_ring() const {
        return kind == Kind::ko || kind == Kind::named || kind == Kind::last_move || kind == Kind::captured;
    }
};

std::vector<PointMark> marks_on(Floor floor, const BoardScene& scene);

} // namespace tlg
