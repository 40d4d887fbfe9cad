#include "train/kept_game.hpp"

#include "net/grid.hpp"

namespace tlg {

std::vector<std::size_t> KeptGame::lessons() const {
    std::vector<std::size_t> turns;
    for (const Share& share : shares) {
        if (turns.empty() || turns.back() != share.turn) {
            turns.push_back(share.turn);
        }
    }
    return turns;
}

bool KeptGame::sound() const {
    const auto known = [&](Cell cell) {
        return cell == no_cell || (cell < cell_count && Grid::of(geometry).spot(cell) < Grid::of(geometry).size());
    };
    if (!geometry.valid() || !std::ranges::all_of(moves, known) || !std::ranges::all_of(shares, known, &Share::cell) ||
        !std::ranges::is_sorted(shares, {}, &Share::turn) || (!shares.empty() && shares.back().turn >= moves.size())) {
        return false;
    }
    PlayoutBoard board{Board{geometry}, Side::yin};
    return std::ranges::all_of(moves, [&](Cell cell) {
        const bool legal = cell == no_cell || (board.at(cell) == Content::empty && board.legal(cell));
        board.play(legal ? cell : no_cell);
        return legal;
    });
}

} // namespace tlg
