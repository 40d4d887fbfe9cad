#include "rules/score.hpp"

namespace tlg {

Score count_area(const Board& board, const Bitboard& dead, double komi, int handicap) {
    Score score{.stones = {}, .territory = {}, .komi = komi, .handicap = handicap};
    const Bitboard open = board.geometry().points() - (board.stones() - dead);
    BySide<Bitboard> reach;
    for (const Side side : both_sides) {
        score.stones[side] = board.stones(side) - dead;
        reach[side] = flood(score.stones[side].adjacent(), open);
    }
    for (const Side side : both_sides) {
        score.territory[side] = reach[side] - reach[opponent(side)];
    }
    return score;
}

} // namespace tlg
