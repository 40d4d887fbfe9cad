#include "playout/tactics.hpp"

#include <algorithm>

namespace tlg {
namespace {

bool is_own_eye(const PlayoutBoard& board, Cell cell) {
    return std::ranges::all_of(neighbours_of(cell), [&](Cell next) {
        return board.at(next) == board.own() || board.at(next) == Content::border;
    });
}

} // namespace

unsigned self_atari_size(const PlayoutBoard& board, Cell cell) {
    Liberties after = board.liberties(cell);
    if (after.count() >= 2) {
        return 0;
    }
    const Liberties here{cell};
    SmallVector<Cell, 5> joined;
    unsigned size = 1;
    for (const Cell next : neighbours_of(cell)) {
        if (board.at(next) == board.own()) {
            if (joined.add_once(board.chain_at(next))) {
                after += board.liberties(next);
                size += board.size_of(next);
            }
            after -= here;
        } else if (board.at(next) == board.enemy() && board.liberties(next).only(here)) {
            return 0;
        }
    }
    return after.at_most_one() ? size : 0;
}

bool is_false_eye(const PlayoutBoard& board, Cell cell) {
    const auto needs_it = [&](Cell stone) {
        if (board.at(stone) != board.own()) {
            return false;
        }
        Liberties others = board.liberties(stone);
        for (const Cell next : neighbours_of(cell)) {
            if (board.chain_at(next) == board.chain_at(stone)) {
                others -= Liberties{cell};
            }
        }
        return !others.none() && others.at_most_one() && !is_own_eye(board, others.last());
    };
    return is_own_eye(board, cell) && std::ranges::any_of(neighbours_of(cell), needs_it) &&
           self_atari_size(board, cell) == 0;
}

MoveList sensible_moves(const PlayoutBoard& board) {
    constexpr int hardly_any = 2;
    MoveList moves;
    int safe = 0;
    for (const Cell cell : board.empties()) {
        if (worth_trying(board, cell)) {
            moves.add(cell);
            safe += safe <= hardly_any && self_atari_size(board, cell) == 0 ? 1 : 0;
        }
    }
    if (safe <= hardly_any) {
        moves.add(no_cell);
    }
    return moves;
}

} // namespace tlg
