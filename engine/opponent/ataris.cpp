#include "opponent/ataris.hpp"

namespace tlg {

Bitboard ways_out(const Position& position, Side side, const Bitboard& group) {
    const Board& board = position.board();
    const Bitboard prey = flood(group.adjacent(), board.stones(opponent(side)) & board.in_atari());
    Bitboard ways;
    for (const Point point : board.liberties(group | prey)) {
        Board after = board;
        after.place(side, point);
        if (position.check({side, point}) && after.liberties(flood(group, after.stones(side))).count() > 1) {
            ways.insert(point);
        }
    }
    return ways;
}

Bitboard rescues(Analyser& analyser, const Situation& situation, int fewest_stones, const Budget& budget,
                 const std::stop_token& stop) {
    const Board& board = situation.board();
    Bitboard found;
    for_each_region(board.in_atari() & board.stones(situation.side), [&](const Bitboard& group) {
        if (group.count() < fewest_stones) {
            return;
        }
        Bitboard living;
        for (const Point point : ways_out(situation.position, situation.side, group)) {
            if (analyser.run(situation.after(point), budget, stop).ownership.of(situation.side, group) > 0) {
                living.insert(point);
            }
        }
        if (living.any()) {
            found = living;
            fewest_stones = group.count() + 1;
        }
    });
    return found;
}

std::optional<Point> biggest_atari(const Board& board, const Bitboard& moves) {
    std::optional<Point> best;
    int most = 0;
    for (const Side owner : both_sides) {
        for_each_region(board.in_atari() & board.stones(owner), [&](const Bitboard& group) {
            const Point liberty = *board.liberties(group).begin();
            if (group.count() > most && moves.contains(liberty)) {
                best = liberty;
                most = group.count();
            }
        });
    }
    return best;
}

} // namespace tlg
