#pragma once

#include "playout/playout_board.hpp"

#include <deque>

/// Capturing by nothing but ataris. On two floors it is the same, but nearly every chain can climb out.
namespace tlg {

/// Keeps its memory from one reading to the next.
class LadderReader {
public:
    struct Capture {
        /// Against the longest defence, up to the move that takes the stones. 0 if they escape.
        int turns = 0;
        /// no_cell where the chain has no legal way to run.
        Cell first = no_cell;
    };

    /// What becomes of the chain at `stone` if `mover` is next. That may be either side, whoever's turn it is.
    Capture read(const PlayoutBoard& board, Cell stone, Content mover);
    /// The turns that follow a first `move`, which is legal or else lets the chain escape, with that one.
    int turns_from(const PlayoutBoard& board, Cell stone, Content mover, Cell move);

private:
    void begin(const PlayoutBoard& board, Cell stone, Content mover);
    PlayoutBoard& copy_to(std::size_t depth, const PlayoutBoard& board);
    int turns_from(std::size_t depth, Cell move);
    Capture attack(std::size_t depth);
    Capture defend(std::size_t depth);

    /// One for each move of the line that is being read.
    std::deque<PlayoutBoard> boards_;
    Cell stone_ = no_cell;
    int positions_left_ = 0;
};

/// How the chain at `stone` is captured if its opponent moves first, against the longest defence. Empty if it escapes.
Sequence ladder_against(const Board& board, Point stone);

/// The moves by which `side` would run out of atari into a ladder of four more ataris, or longer.
Bitboard hopeless_runs(const Board& board, Side side);

} // namespace tlg
