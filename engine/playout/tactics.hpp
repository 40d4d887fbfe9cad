#pragma once

#include "playout/playout_board.hpp"

/// What can be told about a move without reading ahead. It all counts five neighbours, and none of it assumes a plane.
namespace tlg {

/// Calls `visit` with each neighbour of each stone of a chain, until it returns true.
void look_round(const PlayoutBoard& board, Cell stone, auto visit) {
    for (unsigned left = board.size_of(stone); left > 0; --left, stone = board.next_stone(stone)) {
        if (std::ranges::any_of(neighbours_of(stone), visit)) {
            return;
        }
    }
}

/// The size of the chain that a legal stone on `cell` would leave in atari. 0 if it has more liberties, or captures.
unsigned self_atari_size(const PlayoutBoard& board, Cell cell);

/// The largest space in which a single stone can prevent two eyes, and so the most stones that are worth giving up.
inline constexpr unsigned largest_dead_shape = 6;

/// Whether `cell` is an own eye that will have to be filled: a chain round it has just one more liberty, and no eye.
bool is_false_eye(const PlayoutBoard& board, Cell cell);

/// Whether a search looks at a stone on the empty `cell` at all.
inline bool worth_trying(const PlayoutBoard& board, Cell cell) {
    return board.playable(cell) || is_false_eye(board, cell);
}

inline constexpr std::size_t most_moves = 2 * max_size * max_size + 1;
using MoveList = SmallVector<Cell, most_moves>;

/// Every stone that is worth trying. A pass, which is no_cell, is among them only when hardly any is safe: the searches
/// are about who owns what in the end, and it is for the Player to see when that is plain.
MoveList sensible_moves(const PlayoutBoard& board);

} // namespace tlg
