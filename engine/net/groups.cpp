#include "net/groups.hpp"

#include <numeric>
#include <tuple>
#include <utility>

namespace tlg {
namespace {

constexpr unsigned half_bits = 16;

constexpr std::uint32_t pair_of(unsigned high, unsigned low) {
    return high << half_bits | low;
}

unsigned neighbours_holding(const PlayoutBoard& board, Cell cell, Content content) {
    const auto holds = [&](Cell next) { return board.at(next) == content; };
    return static_cast<unsigned>(std::ranges::count_if(neighbours_of(cell), holds));
}

} // namespace

void Groups::gather(const PlayoutBoard& board, const Census& census, const EyeSpaces& spaces) {
    const std::span cells = Grid::of(board.geometry()).cells();
    groups_.assign(census.chains(), {});
    parents_.resize(groups_.size());
    std::iota(parents_.begin(), parents_.end(), Index{0});
    for (const Cell cell : cells) {
        index_[cell] = census.number_of(cell);
    }
    list_chains_beside(board);
    join_chains(board);
    list_groups_beside(board);
    for (const Cell cell : cells) {
        if (is_stone(board.at(cell))) {
            index_[cell] = root_of(index_[cell]);
            groups_[index_[cell]].head = cell;
            groups_[index_[cell]].stones += 1;
        }
    }
    count_liberties(board, spaces);
    count_eyes(board, spaces);
    find_rivals(board);
    count_shared(board);
}

bool Groups::shares(const Group& group, Cell empty) const {
    const auto& [yin, yang] = beside_[empty];
    return group.sole_rival && (yin.contains(index_of(*group.rival)) || yang.contains(index_of(*group.rival)));
}

Groups::Index Groups::root_of(Index chain) {
    while (parents_[chain] != chain) {
        chain = parents_[chain] = parents_[parents_[chain]];
    }
    return chain;
}

void Groups::unite(Index one, Index other) {
    const Index root = root_of(other);
    parents_[root_of(one)] = root;
}

void Groups::list_chains_beside(const PlayoutBoard& board) {
    for (const Cell cell : board.empties()) {
        beside_[cell] = {};
        for (const Cell next : neighbours_of(cell)) {
            if (is_stone(board.at(next))) {
                beside_[cell][board.at(next) == Content::yin ? 0 : 1].add_once(index_[next]);
            }
        }
    }
}

void Groups::list_groups_beside(const PlayoutBoard& board) {
    for (const Cell cell : board.empties()) {
        for (Beside& list : beside_[cell]) {
            for (const Index chain : std::exchange(list, {})) {
                list.add_once(root_of(chain));
            }
        }
    }
}

/// Two chains are joined by two liberties in common, or by one on which an enemy stone would be alone and in atari.
void Groups::join_chains(const PlayoutBoard& board) {
    pairs_.clear();
    for (const Cell cell : board.empties()) {
        for (const Content colour : {Content::yin, Content::yang}) {
            const Beside& chains = beside(cell, colour);
            const bool guarded = chains.size() > 1 && neighbours_holding(board, cell, enemy_of(colour)) == 0 &&
                                 neighbours_holding(board, cell, Content::empty) <= 1;
            for (unsigned i = 1; i < chains.size(); ++i) {
                for (unsigned j = 0; j < i; ++j) {
                    const auto pair = pair_of(std::max(chains[i], chains[j]), std::min(chains[i], chains[j]));
                    pairs_.insert(pairs_.end(), guarded ? 2 : 1, pair);
                }
            }
        }
    }
    std::ranges::sort(pairs_);
    for (std::size_t i = 1; i < pairs_.size(); ++i) {
        if (pairs_[i] == pairs_[i - 1]) {
            unite(static_cast<Index>(pairs_[i] >> half_bits), static_cast<Index>(pairs_[i]));
        }
    }
}

void Groups::count_liberties(const PlayoutBoard& board, const EyeSpaces& spaces) {
    for (const Cell cell : board.empties()) {
        const EyeSpaces::Space* space = spaces.at(cell);
        for (const Content colour : {Content::yin, Content::yang}) {
            for (const Index group : beside(cell, colour)) {
                groups_[group].liberties += 1;
                groups_[group].sheltered += static_cast<unsigned>(beside(cell, enemy_of(colour)).empty());
                groups_[group].breath += static_cast<unsigned>(space == nullptr || space->owner != colour);
            }
        }
    }
}

void Groups::count_eyes(const PlayoutBoard& board, const EyeSpaces& spaces) {
    for (const EyeSpaces::Space& space : spaces.all()) {
        bordering_.clear();
        for (const Cell cell : spaces.cells(space)) {
            for (const Cell next : neighbours_of(cell)) {
                if (board.at(next) == space.owner && std::ranges::count(bordering_, index_[next]) == 0) {
                    bordering_.push_back(index_[next]);
                }
            }
        }
        for (const Index index : bordering_) {
            Group& group = groups_[index];
            group.half_eyes += space.half_eyes;
            group.widest_eye = std::max(group.widest_eye, space.half_eyes > 0 ? space.size : 0);
            group.breath += space.liberties();
        }
    }
}

void Groups::find_rivals(const PlayoutBoard& board) {
    // What is told of a rival that is not the sole one is all in its weight, so turning the board changes nothing.
    const auto weight = [](const Group& group) { return std::tuple{group.stones, group.liberties, group.eyes()}; };
    const auto challenge = [&](Group& group, const Group& enemy) {
        if (enemy.eyes() == 2 || group.rival == &enemy) {
            return;
        }
        if (group.rival == nullptr || weight(enemy) > weight(*group.rival)) {
            group.rival = &enemy;
            group.sole_rival = true;
        } else if (weight(enemy) == weight(*group.rival)) {
            group.sole_rival = false;
        }
    };
    for (const Cell cell : Grid::of(board.geometry()).cells()) {
        if (board.at(cell) == Content::yin) {
            for (const Cell next : neighbours_of(cell)) {
                if (board.at(next) == Content::yang) {
                    challenge(groups_[index_[cell]], groups_[index_[next]]);
                    challenge(groups_[index_[next]], groups_[index_[cell]]);
                }
            }
        }
    }
}

void Groups::count_shared(const PlayoutBoard& board) {
    for (const Cell cell : board.empties()) {
        for (const Beside& groups : beside_[cell]) {
            for (const Index group : groups) {
                groups_[group].shared += static_cast<unsigned>(shares(groups_[group], cell));
            }
        }
    }
}

} // namespace tlg
