#include "rules/game.hpp"

#include <algorithm>
#include <cassert>

namespace tlg {

Game::Game(Geometry geometry) {
    push(Position{Board{geometry}});
}

Game::Game(std::span<const Position> history) {
    for (const Position& position : history) {
        push(position);
    }
}

tl::expected<Bitboard, Illegal> Game::check(Move move) const {
    const Successor next = after(position(), move);
    if (next.fault) {
        return tl::unexpected{*next.fault};
    }
    return next.removed[opponent(move.side)];
}

tl::expected<Bitboard, Illegal> Game::play(Move move) {
    const auto verdict = check(move);
    if (verdict) {
        push(after(position(), move).position);
    }
    return verdict;
}

std::optional<Illegal> Game::replay(const Setup& setup, std::optional<Move> move) {
    Successor next{position(), {}, {}};
    next.position.move.reset();
    if (setup.changes_stones()) {
        next.position.board.set_up(setup);
        next.position.passes_in_a_row = 0;
    }
    if (move) {
        next = after(next.position, *move);
    }
    next.position.to_play = setup.to_play.value_or(next.position.to_play);
    push(next.position);
    return next.fault;
}

void Game::undo() {
    assert(steps() > 0);
    if (const auto seen = first_seen_.find(board().hash()); seen->second == steps()) {
        first_seen_.erase(seen);
    }
    history_.pop_back();
}

BySide<Bitboard> Game::last_captured() const {
    BySide<Bitboard> captured;
    if (position().move) {
        for (const Side side : both_sides) {
            captured[side] = history_[steps() - 1].board.stones(side) - board().stones();
        }
    }
    return captured;
}

Bitboard Game::legal_points(Side side) const {
    Bitboard legal;
    for (const Point point : board().empty_points()) {
        if (check({side, point})) {
            legal.insert(point);
        }
    }
    return legal;
}

Bitboard Game::ko_bans(Side side) const {
    Bitboard banned;
    for (const Point point : board().empty_points()) {
        if (after(position(), {side, point}).fault == Illegal::ko) {
            banned.insert(point);
        }
    }
    return banned;
}

std::uint64_t Game::perft(Side side, int depth) { // NOLINT(misc-no-recursion): as deep as the caller asks
    if (depth <= 0) {
        return 1;
    }
    std::uint64_t sequences = 0;
    for (const Point point : board().empty_points()) {
        if (play({side, point})) {
            sequences += perft(opponent(side), depth - 1);
            undo();
        }
    }
    return sequences;
}

Game::Successor Game::after(const Position& position, Move move) const {
    Successor next{position, {}, {}};
    next.position.move = move;
    next.position.to_play = opponent(move.side);
    next.position.moves += 1;
    next.position.passes_in_a_row = move.point ? 0 : position.passes_in_a_row + 1;
    if (!move.point) {
        return next;
    }

    next.removed = next.position.board.place(move.side, *move.point);
    for (const Side side : both_sides) {
        for (const Point point : next.removed[side]) {
            ++next.position.taken[opponent(side)][point.floor()];
        }
    }
    if (position.board.at(*move.point)) {
        next.fault = Illegal::occupied;
    } else if (next.removed[move.side].any()) {
        next.fault = Illegal::suicide;
    } else if (has_seen(next.position.board)) {
        next.fault = Illegal::ko;
    }
    return next;
}

bool Game::has_seen(const Board& board) const {
    const auto seen = first_seen_.find(board.hash());
    // Should two boards ever share a hash, the slow search still gives the right answer.
    return seen != first_seen_.end() &&
           (history_[seen->second].board == board ||
            std::ranges::any_of(history_, [&](const Position& earlier) { return earlier.board == board; }));
}

void Game::push(const Position& position) {
    first_seen_.try_emplace(position.board.hash(), history_.size());
    history_.push_back(position);
}

} // namespace tlg
