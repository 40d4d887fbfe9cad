#include "net/census.hpp"

#include <limits>

namespace tlg {
namespace {

constexpr std::uint16_t uncounted = std::numeric_limits<std::uint16_t>::max();

} // namespace

void Census::take(const PlayoutBoard& board) {
    const Grid& grid = Grid::of(board.geometry());
    chains_.clear();
    regions_.clear();
    for (const Cell cell : grid.cells()) {
        index_[cell] = uncounted;
        if (is_stone(board.at(cell)) && board.chain_at(cell) == cell) {
            index_[cell] = static_cast<std::uint16_t>(chains_.size());
            chains_.emplace_back();
        }
    }
    for (const Cell cell : grid.cells()) {
        index_[cell] = index_[board.chain_at(cell)];
    }
    credited_.assign(chains_.size(), {});
    for (const Cell cell : board.empties()) {
        if (index_[cell] == uncounted) {
            count_region(board, cell);
        }
    }
    for (const Cell cell : grid.cells()) {
        if (is_stone(board.at(cell))) {
            find_weakest_enemy(board, cell);
        }
    }
}

/// Floods one region, and credits the chains round it with their liberties and their eye.
void Census::count_region(const PlayoutBoard& board, Cell start) {
    const auto number = static_cast<std::uint16_t>(regions_.size());
    Region& region = regions_.emplace_back();
    index_[start] = number;
    flooded_.assign(1, start);
    bordering_.clear();
    for (; region.size < flooded_.size(); ++region.size) {
        const Cell cell = flooded_[region.size];
        for (const Cell next : neighbours_of(cell)) {
            const Content content = board.at(next);
            region.touches |= Region::bit_of(content);
            if (content == Content::empty && index_[next] == uncounted) {
                index_[next] = number;
                flooded_.push_back(next);
            } else if (is_stone(content) && std::exchange(credited_[index_[next]].liberty, cell) != cell) {
                Chain& chain = chains_[index_[next]];
                chain.liberties += 1;
                chain.first_liberties.add(static_cast<std::uint16_t>(cell));
                if (std::exchange(credited_[index_[next]].region, regions_.size()) != regions_.size()) {
                    bordering_.push_back(index_[next]);
                }
            }
        }
    }
    if (region.enclosed()) {
        for (const std::uint16_t chain : bordering_) {
            chains_[chain].eyes += 1;
            chains_[chain].eye_space += region.size;
        }
    }
}

void Census::find_weakest_enemy(const PlayoutBoard& board, Cell stone) {
    const Content enemy = enemy_of(board.at(stone));
    // Less one, "none" wraps round to the largest number, and a plain minimum does.
    unsigned weakest = chain(stone).weakest_enemy - 1;
    for (const Cell next : neighbours_of(stone)) {
        if (board.at(next) == enemy) {
            weakest = std::min(weakest, chain(next).liberties - 1);
        }
    }
    chains_[index_[stone]].weakest_enemy = weakest + 1;
}

} // namespace tlg
