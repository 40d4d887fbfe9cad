#pragma once

#include "rules/board.hpp"
#include "sgf/marking.hpp"

namespace tlg {

/// The player's choice between playing and setting up.
enum class Tool : std::uint8_t { play, add_yin, add_yang, erase };

/// How the players are handling the board, as opposed to what stands on it.
struct Focus {
    Tool tool = Tool::play;
    /// In analysis, what a click draws in place of playing.
    std::optional<Marker> marker;
    /// The floor that the pointer aims at where both lie under it.
    Floor floor = Floor::wood;
    bool fade_other_floor = false;
    /// A move that waits for its second click.
    std::optional<Point> unconfirmed;
    /// A stone of the group under inspection.
    std::optional<Point> pinned;
    /// Where the rules refused a stone, if the latest command was that.
    std::optional<Point> refused;
    /// What the computer saw left to play for, when it has just answered a pass with a stone.
    Bitboard still_open;
    /// The latest move left an unfinished game's line, so the player may have meant to take the later moves back.
    bool may_mean_take_back = false;

    /// The side whose stones the tool adds, if it adds any.
    std::optional<Side> adds() const;

    /// Pins the group at `point`. An empty point, or the pinned group, lets go.
    void inspect(const Board& board, Point point);
    /// Pins the next group by size, or with a negative `direction` the one before.
    void inspect_next(const Board& board, int direction);
    /// Before something else takes the board.
    void let_go() { pinned = unconfirmed = std::nullopt; }
};

} // namespace tlg
