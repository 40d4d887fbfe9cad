#include "search/tactics.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// The largest space in which a single stone can prevent two eyes.
constexpr unsigned largest_dead_shape = 6;

using SmallShape = Few<Cell, largest_dead_shape + 1>;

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

bool is_own_eye(const PlayoutBoard& board, Cell cell) {
    return std::ranges::all_of(neighbours_of(cell), [&](Cell next) {
        return board.at(next) == board.own() || board.at(next) == Content::border;
    });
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

void add_captures_round(const PlayoutBoard& board, Cell stone, FewCells& moves) {
    for (unsigned left = board.size_of(stone); left > 0; --left, stone = board.next_stone(stone)) {
        for (const Cell next : neighbours_of(stone)) {
            add_capture(board, next, moves);
        }
    }
}

/// How many liberties the chain at `stone` would gain, roughly, from a stone on its liberty `cell`.
unsigned room_at(const PlayoutBoard& board, Cell stone, Cell cell) {
    unsigned room = board.liberties(cell).count();
    for (const Cell next : neighbours_of(cell)) {
        if (board.at(next) == board.at(stone) && board.chain_at(next) != board.chain_at(stone)) {
            room += board.in_atari(next) ? 0U : 2U;
        }
    }
    return room;
}

/// Attacker and defender both want the liberty that leads somewhere.
void add_fight(const PlayoutBoard& board, Cell stone, FewCells& moves) {
    constexpr unsigned largest = 10;
    if (board.size_of(stone) > largest || board.liberties(stone).count() > 5) {
        return;
    }
    const auto liberties = liberties_of<3>(board, stone);
    if (liberties.size() != 2) {
        return;
    }
    const bool ours = board.at(stone) == board.own();
    const std::array room{room_at(board, stone, liberties[0]), room_at(board, stone, liberties[1])};
    for (const unsigned i : {0U, 1U}) {
        // An atari is wasted on a chain that runs out at its other liberty.
        if (room[i] >= room[1 - i] && (ours ? room[i] >= 2 : room[1 - i] <= 2)) {
            add_if_safe(board, liberties[i], moves);
        }
    }
    if (ours) {
        add_captures_round(board, stone, moves);
    }
}

} // namespace

unsigned self_atari_size(const PlayoutBoard& board, Cell cell) {
    Liberties after = board.liberties(cell);
    if (after.count() >= 2) {
        return 0;
    }
    const Liberties here{cell};
    Few<Cell, 5> joined;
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

bool is_wasteful(const PlayoutBoard& board, Cell cell) {
    const unsigned size = self_atari_size(board, cell);
    return size > 3 && (size > largest_dead_shape || !is_killing_shape(shape_from(board, cell, board.own())));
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

FewCells urgent_moves(const PlayoutBoard& board) {
    FewCells moves;
    if (const Cell last = board.last_move(); last != no_cell) {
        for (const Cell next : neighbours_of(last)) {
            if (board.in_atari(next) && board.at(next) == board.own()) {
                add_captures_round(board, next, moves);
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

FewCells liberty_fights(const PlayoutBoard& board) {
    FewCells moves;
    if (const Cell last = board.last_move(); last != no_cell) {
        add_fight(board, last, moves);
        for (const Cell next : neighbours_of(last)) {
            if (board.at(next) == board.own()) {
                add_fight(board, next, moves);
            }
        }
    }
    return moves;
}

} // namespace tlg
