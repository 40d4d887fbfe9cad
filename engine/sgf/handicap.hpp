#pragma once

#include "rules/position.hpp"
#include "sgf/record.hpp"

/// Handicaps as records have them: named without their stones, or played as Yin's first moves.
namespace tlg {

/// The number that the root names, if it is a possible one. Otherwise 0.
int stated_handicap(const Record& record);

/// Handicap stones that the main line has as moves.
struct PlayedHandicap {
    Bitboard stones{};
    /// The nodes of the main line, from the root on, that it takes to place them.
    std::size_t nodes = 0;
};

/// The 2 to 9 moves in a row with which Yin opens on an empty board, if the sides alternate from then on. Where the
/// root names their number, Yang may pass between them and nothing later matters. Empty if there are none.
PlayedHandicap played_handicap(const Record& record);

/// Has the root name the number of a played handicap. Returns whether it named another, or none.
bool state_played_handicap(Record& record);

/// Puts a handicap on its usual points, if the record names one, has no stones, and starts with Yang's move.
/// Returns whether it did.
bool supply_handicap_stones(Record& record);

/// The main line, with a step for each node. A played handicap stands from the start, and its steps have no move.
Position main_line_after_handicap(const Record& record);

} // namespace tlg
