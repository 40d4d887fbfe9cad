#pragma once

#include "session/session.hpp"

namespace tlg {

/// What a click on a point of the board means. The permission, the Session and the ghost stone all ask here.
enum class Click : std::uint8_t {
    /// The computer is answering a move in a trial.
    nothing,
    /// A move in a challenge or a trial, beside the game.
    try_move,
    close_line,
    draw_marker,
    set_up,
    /// A stone, in analysis or a review.
    inspect,
    mark_group,
    /// A move in a variation.
    explore,
    move,
};

Click meaning_of_click(const Session& session, Point point);

/// Whether it would put a stone into the record now, if the rules allow one there.
bool click_plays(const Session& session, Point point);

} // namespace tlg
