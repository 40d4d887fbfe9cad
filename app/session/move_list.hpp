#pragma once

#include "game/game.hpp"

namespace tlg {

/// One row of the move list: a step of the current line, or the start of a branch that leaves it there.
struct MoveRow {
    Line::Step step;
    std::size_t depth = 0;
    /// How many turns off the main line lead to this row.
    int indent = 0;
    /// The row starts a branch that is not being followed.
    bool branch = false;
    bool main_line = false;
};

/// The current line from the start, with the other branches of each fork listed above the one that it takes.
std::vector<MoveRow> move_rows(const Game& game);

} // namespace tlg
