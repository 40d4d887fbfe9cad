#pragma once

#include "search/playout_board.hpp"

/// What can be told about a move without reading ahead. It all counts five neighbours, and none of it assumes a plane.
namespace tlg {

using FewCells = Few<Cell, 16>;

/// The first `Most` liberties of the chain at `stone`.
template <std::size_t Most>
Few<Cell, Most> liberties_of(const PlayoutBoard& board, Cell stone) {
    Few<Cell, Most> found;
    for (unsigned left = board.size_of(stone); left > 0 && !found.full(); --left, stone = board.next_stone(stone)) {
        for (const Cell next : neighbours_of(stone)) {
            if (board.at(next) == Content::empty) {
                found.add_once(next);
            }
        }
    }
    return found;
}

/// The size of the chain that a legal stone on `cell` would leave in atari. 0 if it has more liberties, or captures.
unsigned self_atari_size(const PlayoutBoard& board, Cell cell);

/// Whether a legal stone on `cell` throws its chain away for nothing. Leaving these out is what keeps a seki alive.
bool is_wasteful(const PlayoutBoard& board, Cell cell);

/// Whether `cell` is an own eye that will have to be filled: a chain round it has just one more liberty, and no eye.
bool is_false_eye(const PlayoutBoard& board, Cell cell);

/// The moves that the last two call for: saving a chain from atari, capturing one, and the heart of a new eye space.
FewCells urgent_moves(const PlayoutBoard& board);

/// The moves that attack or defend small chains with two liberties round the last move.
FewCells liberty_fights(const PlayoutBoard& board);

} // namespace tlg
