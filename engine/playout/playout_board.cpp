#include "playout/playout_board.hpp"

#include <algorithm>

namespace tlg {

PlayoutBoard::PlayoutBoard(const Board& board, Side side)
    : geometry_{board.geometry()}, end_{cell_of(Point{0, geometry_.size, Floor::wood}) + cell_row} {
    contents_.fill(Content::border);
    size_.fill(1);
    for (Cell cell = 0; cell < cell_count; ++cell) {
        chain_[cell] = next_[cell] = packed(cell);
    }
    for (const Point point : geometry_.points()) {
        const Cell cell = cell_of(point);
        contents_[cell] = Content::empty;
        put_empty(cell, turn_.empty_count++);
        for (const Cell next : neighbours_of(cell)) {
            liberties_[next] += Liberties{cell};
        }
    }
    // A set-up can hold chains with no liberty, which a playout could not go on from. They are left out.
    const Bitboard breathing = board.empty_points().adjacent();
    for (const Side owner : both_sides) {
        for (const Point point : flood(breathing, board.stones(owner))) {
            add_stone<5>(cell_of(point), content_of(owner));
        }
    }
    turn_.to_play = side;
}

void PlayoutBoard::recall(Cell before_last, Cell last, Cell ko) {
    // A move is of no use to the network if its stone has left the board.
    turn_.before_last = before_last;
    turn_.last = at(last) == enemy() ? last : no_cell;
    turn_.ko = ko;
}

void PlayoutBoard::restore(const PlayoutBoard& other) {
    turn_ = other.turn_;
    const auto copy = [&](auto member) {
        std::copy((other.*member).begin() + cell_row, (other.*member).begin() + static_cast<std::ptrdiff_t>(end_),
                  (this->*member).begin() + cell_row);
    };
    copy(&PlayoutBoard::contents_);
    copy(&PlayoutBoard::chain_);
    copy(&PlayoutBoard::next_);
    copy(&PlayoutBoard::size_);
    copy(&PlayoutBoard::liberties_);
    copy(&PlayoutBoard::slot_);
    std::ranges::copy(other.empties(), empties_.begin());
}

int PlayoutBoard::owner_of(Cell cell) const {
    if (at(cell) != Content::empty) {
        return at(cell) == Content::yin ? 1 : -1;
    }
    int yin = 0;
    int yang = 0;
    for (const Cell next : neighbours_of(cell)) {
        yin |= static_cast<int>(at(next) == Content::yin);
        yang |= static_cast<int>(at(next) == Content::yang);
    }
    return yin - yang;
}

int PlayoutBoard::area_lead() const {
    int lead = turn_.stone_lead;
    for (const Cell cell : empties()) {
        lead += owner_of(cell);
    }
    return lead;
}

void PlayoutBoard::merge(Cell kept, Cell joining) {
    if (kept == joining) {
        return;
    }
    if (size_[kept] < size_[joining]) {
        std::swap(kept, joining);
    }
    Cell stone = joining;
    for (unsigned left = size_[joining]; left > 0; --left, stone = next_[stone]) {
        chain_[stone] = packed(kept);
    }
    std::swap(next_[kept], next_[joining]);
    liberties_[kept] += liberties_[joining];
    size_[kept] = packed(Cell{size_[kept]} + size_[joining]);
}

void PlayoutBoard::capture_round(Cell cell) {
    const Content victims = enemy_of(at(cell));
    const auto around = neighbours_of(cell);
    unsigned doomed = 0;
    for (unsigned i = 0; i < around.size(); ++i) {
        doomed |= (static_cast<unsigned>(at(around[i]) == victims) & static_cast<unsigned>(liberties(around[i]).none()))
                  << i;
    }
    unsigned captured = 0;
    for (; doomed != 0; doomed &= doomed - 1) {
        turn_.captured = around[static_cast<unsigned>(std::countr_zero(doomed))];
        captured += at(turn_.captured) == victims ? remove_chain(chain_[turn_.captured]) : 0;
    }
    turn_.stone_lead += static_cast<int>(captured) * (victims == Content::yin ? -1 : 1);
    turn_.ko = captured + size_of(cell) + liberties(cell).count() == 3 ? turn_.captured : no_cell;
}

/// Returns the number of stones.
unsigned PlayoutBoard::remove_chain(Cell chain) {
    const unsigned first_slot = turn_.empty_count;
    const unsigned stones = size_[chain];
    for (Cell stone = chain, left = stones; left > 0; --left) {
        contents_[stone] = Content::empty;
        chain_[stone] = packed(stone);
        size_[stone] = 1;
        liberties_[stone] = {};
        put_empty(stone, turn_.empty_count++);
        stone = std::exchange(next_[stone], packed(stone));
    }
    for (const Cell freed : empties().subspan(first_slot)) {
        for (const Cell next : neighbours_of(freed)) {
            liberties_[chain_[next]] += Liberties{freed};
        }
    }
    return stones;
}

} // namespace tlg
