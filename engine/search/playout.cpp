#include "search/playout.hpp"

#include "search/uniform.hpp"

namespace tlg {

Ownership Playout::survey(const PlayoutBoard& start, int playouts, const std::stop_token& stop) {
    PlayoutBoard board = start;
    Ownership ownership;
    std::vector<Cell> moves;
    while (ownership.playouts() < playouts && !stop.stop_requested()) {
        board.restore(start);
        moves.clear();
        finish(board, moves);
        ownership.add(board);
    }
    return ownership;
}

void Playout::finish(PlayoutBoard& board, std::vector<Cell>& moves) {
    // Passes before the playout do not count: dead stones may still be standing.
    int passes = 0;
    for (int left = longest_playout(board.geometry()); left > 0 && passes < 2; --left) {
        const Cell cell = weights_ == nullptr ? uniform_move(board, random_) : choose(board);
        board.play(cell);
        moves.push_back(cell);
        passes = cell == no_cell ? passes + 1 : 0;
    }
}

Cell Playout::choose(PlayoutBoard& board) {
    if (const FewCells urgent = urgent_moves(board); !urgent.empty()) {
        return urgent[random_.below(urgent.size())];
    }
    const Cell nearby = board.last_move() == no_cell ? no_cell : answer_nearby(board);
    return nearby != no_cell ? nearby : play_anywhere(board);
}

/// One of the nine cells round the last move, by its appeal, or no_cell for a move elsewhere.
Cell Playout::answer_nearby(const PlayoutBoard& board) {
    const Cell last = board.last_move();
    const std::array<Cell, 9> around{last - cell_row - cell_column,
                                     last - cell_row,
                                     last - cell_row + cell_column,
                                     last - cell_column,
                                     twin_of(last),
                                     last + cell_column,
                                     last + cell_row - cell_column,
                                     last + cell_row,
                                     last + cell_row + cell_column};
    unsigned empty = 0;
    for (unsigned i = 0; i < around.size(); ++i) {
        empty |= static_cast<unsigned>(board.at(around[i]) == Content::empty) << i;
    }

    std::array<float, around.size()> appeals{};
    constexpr float appeal_of_elsewhere = 1.5F;
    float total = appeal_of_elsewhere;
    for (unsigned left = empty; left != 0; left &= left - 1) {
        const auto i = static_cast<unsigned>(std::countr_zero(left));
        appeals[i] = weights_->appeal(board, around[i]);
        total += appeals[i];
    }

    float ticket = random_.fraction() * total;
    unsigned passed = 0;
    for (const float appeal : appeals) {
        ticket -= appeal;
        passed += static_cast<unsigned>(ticket >= 0);
    }
    const bool sound =
        passed < around.size() && board.playable(around[passed]) && self_atari_size(board, around[passed]) == 0;
    return sound ? around[passed] : no_cell;
}

Cell Playout::play_anywhere(PlayoutBoard& board) {
    const bool cautious = cautious_[board.to_play()];
    const Cell chosen = board.draw(random_, [&](Cell cell) {
        return board.playable(cell) && (cautious ? self_atari_size(board, cell) == 0 : !is_wasteful(board, cell));
    });
    return chosen != no_cell ? chosen : board.draw(random_, [&](Cell cell) { return is_false_eye(board, cell); });
}

} // namespace tlg
