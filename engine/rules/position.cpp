#include "rules/position.hpp"

#include <algorithm>
#include <cassert>

namespace tlg {

Position::Position(Geometry geometry) {
    push(Snapshot{Board{geometry}});
}

Position::Position(std::span<const Snapshot> history) {
    for (const Snapshot& snapshot : history) {
        push(snapshot);
    }
}

tl::expected<Bitboard, Illegal> Position::check(Move move) const {
    const Successor next = after(now(), move);
    if (next.fault) {
        return tl::unexpected{*next.fault};
    }
    return next.removed[opponent(move.side)];
}

tl::expected<Bitboard, Illegal> Position::play(Move move) {
    const auto verdict = check(move);
    if (verdict) {
        push(after(now(), move).snapshot);
    }
    return verdict;
}

std::optional<Illegal> Position::replay(const Setup& setup, std::optional<Move> move) {
    Successor next{now(), {}, {}};
    next.snapshot.move.reset();
    if (setup.changes_stones()) {
        next.snapshot.board.set_up(setup);
        next.snapshot.passes_in_a_row = 0;
    }
    if (move) {
        next = after(next.snapshot, *move);
    }
    next.snapshot.to_play = setup.to_play.value_or(next.snapshot.to_play);
    push(next.snapshot);
    return next.fault;
}

void Position::undo() {
    assert(steps() > 0);
    if (const auto seen = first_seen_.find(board().hash()); seen->second == steps()) {
        first_seen_.erase(seen);
    }
    history_.pop_back();
}

BySide<Bitboard> Position::last_captured() const {
    BySide<Bitboard> captured;
    if (now().move) {
        for (const Side side : both_sides) {
            captured[side] = history_[steps() - 1].board.stones(side) - board().stones();
        }
    }
    return captured;
}

Bitboard Position::legal_points(Side side) const {
    Bitboard legal;
    for (const Point point : board().empty_points()) {
        if (check({side, point})) {
            legal.insert(point);
        }
    }
    return legal;
}

Bitboard Position::ko_bans(Side side) const {
    Bitboard banned;
    for (const Point point : board().empty_points()) {
        if (after(now(), {side, point}).fault == Illegal::ko) {
            banned.insert(point);
        }
    }
    return banned;
}

std::uint64_t Position::perft(Side side, int depth) { // NOLINT(misc-no-recursion): as deep as the caller asks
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

Position::Successor Position::after(const Snapshot& snapshot, Move move) const {
    Successor next{snapshot, {}, {}};
    next.snapshot.move = move;
    next.snapshot.to_play = opponent(move.side);
    next.snapshot.moves += 1;
    next.snapshot.passes_in_a_row = move.point ? 0 : snapshot.passes_in_a_row + 1;
    if (!move.point) {
        return next;
    }

    next.removed = next.snapshot.board.place(move.side, *move.point);
    for (const Side side : both_sides) {
        for (const Point point : next.removed[side]) {
            ++next.snapshot.taken[opponent(side)][point.floor()];
        }
    }
    if (snapshot.board.at(*move.point)) {
        next.fault = Illegal::occupied;
    } else if (next.removed[move.side].any()) {
        next.fault = Illegal::suicide;
    } else if (has_seen(next.snapshot.board)) {
        next.fault = Illegal::ko;
    }
    return next;
}

bool Position::has_seen(const Board& board) const {
    const auto seen = first_seen_.find(board.hash());
    // Should two boards ever share a hash, the slow search still gives the right answer.
    return seen != first_seen_.end() &&
           (history_[seen->second].board == board ||
            std::ranges::any_of(history_, [&](const Snapshot& earlier) { return earlier.board == board; }));
}

void Position::push(const Snapshot& snapshot) {
    first_seen_.try_emplace(snapshot.board.hash(), history_.size());
    history_.push_back(snapshot);
}

} // namespace tlg
