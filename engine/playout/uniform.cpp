#include "playout/uniform.hpp"

namespace tlg {

UniformTotals play_uniform_games(Geometry geometry, double komi, int games, Random random) {
    const PlayoutBoard empty{Board{geometry}, Side::yin};
    const int longest = longest_playout(geometry);
    PlayoutBoard board = empty;
    UniformTotals totals;
    for (int game = 0; game < games; ++game) {
        board.restore(empty);
        int moves = 0;
        for (; board.passes() < 2 && moves < longest; ++moves) {
            board.play(uniform_move(board, random));
        }
        totals.moves += moves;
        totals.yin_wins += board.area_lead() > komi ? 1 : 0;
    }
    return totals;
}

} // namespace tlg
