#include "net/groups.hpp"

#include <numeric>
#include <tuple>
#include <utility>

namespace tlg {

void Groups::gather(const PlayoutBoard& board, const Census& census, const EyeSpaces& spaces) {
    join_chains(board, census);
    groups_.assign(parents_.size(), {});
    for (std::size_t chain = 1; chain < parents_.size(); ++chain) {
        parents_[chain] = root_of(parents_[chain]);
        Group& group = groups_[parents_[chain]];
        group.head = census.chains()[chain].head;
        group.colour = census.chains()[chain].colour;
        group.stones += board.size_of(group.head);
    }
    index_.fill(0);
    for (const Cell stone : census.stones()) {
        index_[stone] = parents_[census.number_of(stone)];
    }
    count_liberties(census, spaces);
    count_eyes(spaces);
    find_rivals(census);
    count_shared();
}

Groups::Index Groups::root_of(Index chain) {
    while (parents_[chain] != chain) {
        chain = parents_[chain] = parents_[parents_[chain]];
    }
    return chain;
}

/// Two chains are joined by two liberties in common, or by one on which an enemy stone would be alone and in atari.
void Groups::join_chains(const PlayoutBoard& board, const Census& census) {
    const std::span chains = census.chains();
    parents_.resize(chains.size());
    std::iota(parents_.begin(), parents_.end(), Index{0});
    met_.assign(chains.size() * chains.size(), false);
    const std::span liberties = census.liberties();
    for (std::size_t i = 1; i < liberties.size(); ++i) {
        const auto [cell, one] = liberties[i];
        for (std::size_t j = i; j > 0 && liberties[j - 1].cell == cell; --j) {
            const Index other = liberties[j - 1].chain;
            if (chains[one].colour != chains[other].colour) {
                continue;
            }
            auto met = met_[std::max(one, other) * chains.size() + std::min(one, other)];
            if (met || (!census.around(cell).has(enemy_of(chains[one].colour)) && board.liberties(cell).count() <= 1)) {
                const Index root = root_of(other);
                parents_[root_of(one)] = root;
            }
            met = true;
        }
    }
}

void Groups::count_liberties(const Census& census, const EyeSpaces& spaces) {
    liberties_.clear();
    credited_.assign(groups_.size(), no_cell);
    for (const auto [cell, chain] : census.liberties()) {
        liberties_.add_if(std::exchange(credited_[parents_[chain]], cell) != cell, {cell, parents_[chain], false});
    }
    for (const Liberty& liberty : liberties_) {
        Group& group = groups_[liberty.group];
        const EyeSpaces::Space* space = spaces.at(liberty.cell);
        group.liberties += 1;
        group.sheltered += static_cast<unsigned>(!census.around(liberty.cell).has(enemy_of(group.colour)));
        group.breath += static_cast<unsigned>(space == nullptr || space->owner != group.colour);
    }
}

void Groups::count_eyes(const EyeSpaces& spaces) {
    credited_.assign(groups_.size(), 0);
    for (unsigned number = 0; const EyeSpaces::Space& space : spaces.all()) {
        number += 1;
        for (const Index chain : spaces.walls(space)) {
            if (std::exchange(credited_[parents_[chain]], number) != number) {
                Group& group = groups_[parents_[chain]];
                group.half_eyes += space.half_eyes;
                group.widest_eye = std::max(group.widest_eye, space.half_eyes > 0 ? space.size : 0);
                group.breath += space.liberties();
            }
        }
    }
}

void Groups::find_rivals(const Census& census) {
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
    for (const auto [one, other] : census.contacts()) {
        challenge(groups_[parents_[one]], groups_[parents_[other]]);
        challenge(groups_[parents_[other]], groups_[parents_[one]]);
    }
}

void Groups::count_shared() {
    for (Liberty& liberty : liberties_) {
        if (Group& group = groups_[liberty.group]; group.sole_rival) {
            const auto is_rivals = [&](Cell next) { return index_[next] == index_of(*group.rival); };
            liberty.shared = std::ranges::count_if(neighbours_of(liberty.cell), is_rivals) > 0;
            group.shared += static_cast<unsigned>(liberty.shared);
        }
    }
}

} // namespace tlg
