#include "net/census.hpp"

namespace tlg {

void Census::take(const PlayoutBoard& board) {
    number_chains(board);
    regions_.clear();
    liberties_.clear();
    credited_.assign(chains_.size(), {});
    for (const Cell cell : board.empties()) {
        waiting_[cell] = true;
    }
    for (const Cell cell : board.empties()) {
        if (waiting_[cell]) {
            count_region(board, cell);
        }
    }
    for (const auto [cell, chain] : liberties_) {
        chains_[chain].liberties += 1;
        chains_[chain].first_liberties.add(cell);
    }
    list_contacts(board);
}

void Census::number_chains(const PlayoutBoard& board) {
    stones_.clear();
    for (const Cell cell : Grid::of(board.geometry()).cells()) {
        stones_.add_if(board.at(cell) != Content::empty, static_cast<std::uint16_t>(cell));
    }
    PointList<std::uint16_t> heads;
    for (const std::uint16_t stone : stones_) {
        heads.add_if(board.chain_at(stone) == stone, stone);
    }
    numbers_.fill(0);
    chains_.assign(1, {});
    for (const Cell head : heads) {
        numbers_[head] = static_cast<Number>(chains_.size());
        chains_.push_back({head, board.at(head)});
    }
    for (const Cell stone : stones_) {
        numbers_[stone] = numbers_[board.chain_at(stone)];
    }
}

/// Floods one region, lists its liberties, and credits the chains round it with their eye.
void Census::count_region(const PlayoutBoard& board, Cell start) {
    const unsigned first_liberty = liberties_.size();
    Region region{start};
    PointList<std::uint16_t> flooded;
    flooded.add(static_cast<std::uint16_t>(start));
    waiting_[start] = false;
    for (; region.size < flooded.size(); ++region.size) {
        const std::uint16_t cell = flooded[region.size];
        Contents around;
        for (const Cell next : neighbours_of(cell)) {
            around.add(board.at(next));
            flooded.add_if(std::exchange(waiting_[next], false), static_cast<std::uint16_t>(next));
        }
        if (around.has(Content::yin) || around.has(Content::yang)) {
            credited_[0].liberty = cell;
            for (const Cell next : neighbours_of(cell)) {
                liberties_.add_if(std::exchange(credited_[numbers_[next]].liberty, cell) != cell,
                                  {cell, numbers_[next]});
            }
        }
        around_[cell] = around;
        region_of_[cell] = static_cast<std::uint16_t>(regions_.size());
        region.walls.bits |= around.bits;
    }
    regions_.push_back(region);
    if (!region.walls.has(Content::yin) || !region.walls.has(Content::yang)) {
        for (const auto [cell, chain] : liberties().subspan(first_liberty)) {
            if (std::exchange(credited_[chain].region, flooded[0]) != start) {
                chains_[chain].eyes += 1;
                chains_[chain].eye_space += region.size;
            }
        }
    }
}

void Census::list_contacts(const PlayoutBoard& board) {
    contacts_.clear();
    for (const Cell stone : stones_) {
        const Content enemy = enemy_of(board.at(stone));
        for (const Cell next : {stone + cell_column, stone + cell_row, std::max(stone, twin_of(stone))}) {
            contacts_.add_if(board.at(next) == enemy, {numbers_[stone], numbers_[next]});
        }
    }
    const auto meet = [](Chain& chain, const Chain& enemy) {
        // Less one, "none" wraps round to the largest number, and a plain minimum does.
        chain.weakest_enemy = std::min(chain.weakest_enemy - 1, enemy.liberties - 1) + 1;
    };
    for (const auto [one, other] : contacts_) {
        meet(chains_[one], chains_[other]);
        meet(chains_[other], chains_[one]);
    }
}

} // namespace tlg
