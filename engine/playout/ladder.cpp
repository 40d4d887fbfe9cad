#include "playout/ladder.hpp"

#include "playout/tactics.hpp"

namespace tlg {

LadderReader::Capture LadderReader::read(const PlayoutBoard& board, Cell stone, Content mover) {
    begin(board, stone, mover);
    return board.at(stone) == mover ? defend(0) : attack(0);
}

int LadderReader::turns_from(const PlayoutBoard& board, Cell stone, Content mover, Cell move) {
    begin(board, stone, mover);
    return boards_.front().legal(move) ? turns_from(0, move) : 0;
}

void LadderReader::begin(const PlayoutBoard& board, Cell stone, Content mover) {
    constexpr int most_positions = 400; // A ladder across 19 lines takes under 100.
    if (!boards_.empty() && boards_.front().geometry() != board.geometry()) {
        boards_.clear();
    }
    if (PlayoutBoard& first = copy_to(0, board); first.own() != mover) {
        first.play(no_cell);
    }
    stone_ = stone;
    positions_left_ = most_positions;
}

PlayoutBoard& LadderReader::copy_to(std::size_t depth, const PlayoutBoard& board) {
    if (depth == boards_.size()) {
        return boards_.emplace_back(board);
    }
    boards_[depth].restore(board);
    return boards_[depth];
}

int LadderReader::turns_from(std::size_t depth, Cell move) { // NOLINT(misc-no-recursion): positions_left_ bounds it
    PlayoutBoard& after = copy_to(depth + 1, boards_[depth]);
    after.play(move);
    if (after.at(stone_) == Content::empty) {
        return 1;
    }
    const int turns = (after.at(stone_) == after.own() ? defend(depth + 1) : attack(depth + 1)).turns;
    return turns == 0 ? 0 : turns + 1;
}

LadderReader::Capture LadderReader::attack(std::size_t depth) { // NOLINT(misc-no-recursion)
    const PlayoutBoard& board = boards_[depth];
    SmallVector<Cell, 3> liberties;
    look_round(board, stone_, [&](Cell next) {
        return board.at(next) == Content::empty && liberties.add_once(next) && liberties.full();
    });
    if (liberties.full() || positions_left_-- <= 0) {
        return {};
    }
    for (const Cell cell : liberties) {
        if (const int turns = board.legal(cell) ? turns_from(depth, cell) : 0; turns > 0) {
            return {turns, cell};
        }
    }
    return {};
}

/// A chain in atari can extend, or capture a neighbour that is in atari too.
LadderReader::Capture LadderReader::defend(std::size_t depth) { // NOLINT(misc-no-recursion)
    const PlayoutBoard& board = boards_[depth];
    if (!board.in_atari(stone_)) {
        return {};
    }
    SmallVector<Cell, 16> ways;
    ways.add(board.liberties(stone_).last());
    look_round(board, stone_, [&](Cell next) {
        return board.at(next) == board.enemy() && board.in_atari(next) && ways.add_once(board.liberties(next).last()) &&
               ways.full();
    });
    Capture longest{.turns = 2};
    for (const Cell cell : ways) {
        if (board.legal(cell)) {
            const int turns = turns_from(depth, cell);
            if (turns == 0) {
                return {};
            }
            longest = turns >= longest.turns ? Capture{turns, cell} : longest;
        }
    }
    return longest;
}

Sequence ladder_against(const Board& board, Point stone) {
    const auto owner = board.at(stone);
    if (!owner) {
        return {};
    }
    LadderReader reader;
    Sequence line;
    for (PlayoutBoard now{board, opponent(*owner)}; is_stone(now.at(cell_of(stone)));) {
        const auto [turns, first] = reader.read(now, cell_of(stone), now.own());
        if (turns == 0) {
            return {};
        }
        line.push_back(move_at(first));
        now.play(first);
    }
    return line;
}

Bitboard hopeless_runs(const Board& board, Side side) {
    constexpr std::size_t turns_of_four_ataris = 9;
    Bitboard runs;
    for (const Point point : board.liberties(board.in_atari() & board.stones(side))) {
        Board after = board;
        if (after.place(side, point)[opponent(side)].none() && after.liberties(after.group_at(point)).count() == 2 &&
            ladder_against(after, point).size() >= turns_of_four_ataris) {
            runs.insert(point);
        }
    }
    return runs;
}

} // namespace tlg
