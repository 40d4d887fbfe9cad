#include "playout/light_playout.hpp"

#include "playout/tactics.hpp"

namespace tlg {
namespace {

using FewCells = SmallVector<Cell, 16>;
using SmallShape = SmallVector<Cell, largest_dead_shape + 1>;

/// `start` and the cells of `content` that are connected to it. A full result means that there may be more.
SmallShape shape_from(const PlayoutBoard& board, Cell start, Content content) {
    SmallShape shape;
    shape.add(start);
    for (unsigned i = 0; i < shape.size() && !shape.full(); ++i) {
        for (const Cell next : neighbours_of(shape[i])) {
            if (board.at(next) == content) {
                shape.add_once(next);
            }
        }
    }
    return shape;
}

unsigned links_of(Cell cell, const SmallShape& shape) {
    unsigned links = 0;
    for (const Cell next : neighbours_of(cell)) {
        links += static_cast<unsigned>(std::ranges::count(shape, next));
    }
    return links;
}

/// The cell that decides whether an eye space of this shape makes one eye or two, or no_cell.
Cell heart_of(const SmallShape& shape) {
    if (shape.size() < 3 || shape.full()) {
        return no_cell;
    }
    const unsigned needed = shape.size() - (shape.size() < 5 ? 1 : 2);
    const auto* heart = std::ranges::find_if(shape, [&](Cell cell) { return links_of(cell, shape) >= needed; });
    return heart == shape.end() ? no_cell : *heart;
}

/// Whether the eye space that these stones leave when they are captured makes only one eye.
bool is_killing_shape(const SmallShape& shape) {
    const auto has_two_links = [&](Cell cell) { return links_of(cell, shape) == 2; };
    const bool square = shape.size() == 4 && std::ranges::all_of(shape, has_two_links);
    return shape.size() <= 3 || square || heart_of(shape) != no_cell;
}

/// Whether a legal stone on `cell` throws its chain away for nothing. Leaving these out is what keeps a seki alive.
bool is_wasteful(const PlayoutBoard& board, Cell cell) {
    const unsigned size = self_atari_size(board, cell);
    return size > 3 && (size > largest_dead_shape || !is_killing_shape(shape_from(board, cell, board.own())));
}

void add_if_safe(const PlayoutBoard& board, Cell cell, FewCells& moves) {
    if (board.legal(cell) && self_atari_size(board, cell) == 0) {
        moves.add_once(cell);
    }
}

void add_capture(const PlayoutBoard& board, Cell stone, FewCells& moves) {
    if (board.at(stone) == board.enemy() && board.in_atari(stone)) {
        if (const Cell liberty = board.liberties(stone).last(); board.legal(liberty)) {
            moves.add_once(liberty);
        }
    }
}

/// The moves that the last two call for: saving a chain from atari, capturing one, and the heart of a new eye space.
FewCells urgent_moves(const PlayoutBoard& board) {
    FewCells moves;
    if (const Cell last = board.last_move(); last != no_cell) {
        for (const Cell next : neighbours_of(last)) {
            if (board.in_atari(next) && board.at(next) == board.own()) {
                look_round(board, next, [&](Cell stone) {
                    add_capture(board, stone, moves);
                    return moves.full();
                });
                add_if_safe(board, board.liberties(next).last(), moves);
            }
        }
        add_capture(board, last, moves);
    }
    if (const Cell captured = board.last_capture(); captured != no_cell && !board.liberties(captured).none()) {
        if (const Cell heart = heart_of(shape_from(board, captured, Content::empty)); heart != no_cell) {
            moves.add_once(heart);
        }
    }
    if (const Cell own = board.move_before_last(); own != no_cell && moves.empty()) {
        for (const Cell next : neighbours_of(own)) {
            if (board.in_atari(next)) {
                add_capture(board, next, moves);
            }
        }
    }
    return moves;
}

/// One of the nine cells round the last move, or no_cell for a move elsewhere.
Cell answer_nearby(const PlayoutBoard& board, Random& random) {
    const Cell last = board.last_move();
    if (last == no_cell) {
        return no_cell;
    }
    FewCells empty;
    for (const Cell middle : {last - cell_row, last, last + cell_row}) {
        for (const Cell cell : {middle - cell_column, middle == last ? twin_of(last) : middle, middle + cell_column}) {
            if (board.at(cell) == Content::empty) {
                empty.add(cell);
            }
        }
    }
    // Elsewhere counts as one and a half of them.
    const unsigned ticket = random.below(2 * empty.size() + 3) / 2;
    const bool sound =
        ticket < empty.size() && board.playable(empty[ticket]) && self_atari_size(board, empty[ticket]) == 0;
    return sound ? empty[ticket] : no_cell;
}

} // namespace

Cell light_move(PlayoutBoard& board, Random& random, bool cautious) {
    if (const FewCells urgent = urgent_moves(board); !urgent.empty()) {
        return urgent[random.below(urgent.size())];
    }
    if (const Cell nearby = answer_nearby(board, random); nearby != no_cell) {
        return nearby;
    }
    const Cell anywhere = board.draw(random, [&](Cell cell) {
        return board.playable(cell) && (cautious ? self_atari_size(board, cell) == 0 : !is_wasteful(board, cell));
    });
    return anywhere != no_cell ? anywhere : board.draw(random, [&](Cell cell) { return is_false_eye(board, cell); });
}

} // namespace tlg
