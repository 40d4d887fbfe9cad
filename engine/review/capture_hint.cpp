#include "review/capture_hint.hpp"

#include "opponent/capture_game.hpp"
#include "review/stakes.hpp"

namespace tlg {
namespace {

/// The stones that `line`, which `side` starts, captures of those that stand on `board`.
Bitboard prey_of(const Board& board, Side side, const Sequence& line) {
    Board end = board;
    for (std::size_t turn = 0; turn < line.size(); ++turn) {
        if (const auto point = line[turn]) {
            end.place(turn % 2 == 0 ? side : opponent(side), *point);
        }
    }
    return board.stones(opponent(side)) - end.stones();
}

Reason reason_for_a_stone(const Situation& situation, Point point) {
    const Board& board = situation.board();
    const Side side = situation.side;
    Board after = board;
    if (const Bitboard taken = after.place(side, point)[opponent(side)]; taken.any()) {
        const bool wins = taken.count() >= stones_needed(situation, side);
        return lighting(wins ? Reason::Kind::captures_first : Reason::Kind::captures, taken);
    }
    const Bitboard around = Bitboard{point}.adjacent();
    const Bitboard squeezed = flood(around, board.stones(opponent(side)));
    if (const Bitboard saved = flood(around, board.in_atari() & board.stones(side)) - after.in_atari(); saved.any()) {
        return lighting(Reason::Kind::saves, saved);
    }
    return squeezed.any() ? lighting(Reason::Kind::squeezes, squeezed)
                          : Reason{Reason::Kind::keeps_liberties, after.group_at(point), point};
}

} // namespace

Hint capture_hint(const Situation& situation) {
    const Board& board = situation.board();
    const auto point = best_capture_move(situation);
    if (!point) {
        return {.point = {}, .purpose = {}, .reason = {Reason::Kind::nothing_left}, .line = Sequence(1)};
    }
    const Raid raid = best_raid(board, situation.side, most_ataris_in_a_row);
    const bool traps = raid.line.size() > 1 && raid.line.front() == point;
    return {.point = point,
            .purpose = purpose_of(board, situation.side, *point),
            .reason = traps ? lighting(Reason::Kind::traps, prey_of(board, situation.side, raid.line))
                            : reason_for_a_stone(situation, *point),
            .line = traps ? raid.line : Sequence{point}};
}

} // namespace tlg
