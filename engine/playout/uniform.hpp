#pragma once

#include "playout/playout_board.hpp"

#include <vector>

/// Uniformly random games: the yardstick for the board's speed, and the playouts of a search with no network.
namespace tlg {

/// A playout that lasts this long is going round a cycle that the simple ko does not ban.
constexpr int longest_playout(Geometry geometry) {
    return 3 * geometry.size * geometry.size * geometry.floors + 12;
}

inline Cell uniform_move(PlayoutBoard& board, Random& random) {
    return board.draw(random, [&](Cell cell) { return board.playable(cell); });
}

/// Plays what `choose` gives until both sides pass, and adds it to `moves`. Passes before it do not count, since dead
/// stones may still be standing.
template <class Choose>
void play_out(PlayoutBoard& board, std::vector<Cell>& moves, Choose choose) {
    for (int passes = 0, left = longest_playout(board.geometry()); left > 0 && passes < 2; --left) {
        board.play(moves.emplace_back(choose()));
        passes = moves.back() == no_cell ? passes + 1 : 0;
    }
}

struct UniformTotals {
    std::int64_t moves = 0;
    int yin_wins = 0;
};

/// Plays `games` from the empty board to two passes, and scores them. Passes count as moves.
UniformTotals play_uniform_games(Geometry geometry, double komi, int games, Random random);

} // namespace tlg
