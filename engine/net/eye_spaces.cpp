#include "net/eye_spaces.hpp"

#include "playout/tactics.hpp"

namespace tlg {
namespace {

/// With an enemy stone in it, a larger space is just a part of the board.
constexpr unsigned largest_invaded = 32;
/// A space of this size has room for two eyes, whatever its shape.
constexpr unsigned ample = 8;

/// Whether `cells` fall apart without the one `left_out`.
bool falls_apart(std::span<const Cell> cells, Cell left_out) {
    SmallVector<Cell, ample> reached;
    reached.add(cells.front() == left_out ? cells.back() : cells.front());
    for (unsigned i = 0; i < reached.size(); ++i) {
        for (const Cell next : neighbours_of(reached[i])) {
            if (next != left_out && std::ranges::count(cells, next) != 0) {
                reached.add_once(next);
            }
        }
    }
    return reached.size() + 1 < cells.size();
}

/// Whether one move outside `cells` joins `chain` to another.
bool can_connect(const PlayoutBoard& board, const Census::Chain& chain, std::span<const Cell> cells) {
    const auto& liberties = chain.first_liberties;
    const auto joins = [&](Cell liberty) {
        return std::ranges::count(cells, liberty) == 0 && std::ranges::any_of(neighbours_of(liberty), [&](Cell next) {
                   return board.at(next) == chain.colour && board.chain_at(next) != chain.head;
               });
    };
    return liberties.full() || std::ranges::any_of(liberties, joins);
}

} // namespace

unsigned EyeSpaces::Space::liberties() const {
    // Each time that it is nearly filled its owner captures, and it has to be filled again.
    constexpr std::array<unsigned, ample> to_fill{0, 1, 2, 3, 5, 8, 12, 17};
    return (size < ample ? to_fill[size] : to_fill.back() + size - ample) - prisoners;
}

void EyeSpaces::find(const PlayoutBoard& board, const Census& census) {
    spaces_.clear();
    cells_.clear();
    index_.fill(0);
    divides_.fill(false);
    for (const Content owner : {Content::yin, Content::yang}) {
        flooded_.fill(no_cell);
        for (const auto& [start, size, walls] : census.regions()) {
            const bool open = size >= largest_invaded && walls.has(enemy_of(owner));
            if (flooded_[start] == no_cell && walls.has(owner) && !open) {
                flood_from(board, start, owner);
            }
        }
    }
    walls_.clear();
    bordered_.assign(census.chains().size(), {});
    for (Space& space : spaces_) {
        list_walls(board, census, space);
    }
    for (std::uint16_t number = 0; Space & space : spaces_) {
        number += 1;
        space.half_eyes = space.size <= 2 ? worth_of_eye(board, census, space) : worth_of_room(board, space);
        for (const Cell cell : cells(space)) {
            if (const Space* other = at(cell); other == nullptr || space.size < other->size) {
                index_[cell] = number;
            } else if (space.size == other->size) {
                index_[cell] = 0; // Both sides have walled in as much.
            }
        }
    }
}

/// It gives up once the space is too open, or runs into an earlier flood, which must have given up.
void EyeSpaces::flood_from(const PlayoutBoard& board, Cell start, Content owner) {
    Space space{.owner = owner, .first = static_cast<unsigned>(cells_.size())};
    bool open = false;
    const auto reach = [&](Cell cell) {
        flooded_[cell] = static_cast<std::uint16_t>(start);
        cells_.push_back(cell);
        space.size += 1;
        space.prisoners += static_cast<unsigned>(board.at(cell) != Content::empty);
        open = open || std::max(space.prisoners, board.size_of(cell)) > largest_dead_shape ||
               (space.prisoners > 0 && space.size > largest_invaded);
    };
    reach(start);
    for (std::size_t i = space.first; i < cells_.size() && !open; ++i) {
        for (const Cell next : neighbours_of(cells_[i])) {
            if (flooded_[next] != start && board.at(next) != owner && board.at(next) != Content::border) {
                open = open || flooded_[next] != no_cell;
                reach(next);
            }
        }
    }
    if (open) {
        cells_.resize(space.first);
    } else {
        spaces_.push_back(space);
    }
}

void EyeSpaces::list_walls(const PlayoutBoard& board, const Census& census, Space& space) {
    space.first_wall = static_cast<unsigned>(walls_.size());
    for (const Cell cell : cells(space)) {
        for (const Cell next : neighbours_of(cell)) {
            if (Bordered& chain = bordered_[census.number_of(next)];
                chain.latest != &space && board.at(next) == space.owner) {
                chain = {chain.spaces + 1, &space};
                walls_.push_back(census.number_of(next));
                space.walls += 1;
            }
        }
    }
}

/// An eye between several chains is false if one of them has no other, and half an eye if that one can still connect.
unsigned EyeSpaces::worth_of_eye(const PlayoutBoard& board, const Census& census, const Space& space) const {
    unsigned worth = 2;
    for (const Census::Number chain : walls(space)) {
        if (space.walls > 1 && bordered_[chain].spaces < 2) {
            worth = std::min(worth, static_cast<unsigned>(can_connect(board, census.chains()[chain], cells(space))));
        }
    }
    return worth;
}

/// A larger space makes two eyes if it can be divided, for certain if that can be done in two ways.
unsigned EyeSpaces::worth_of_room(const PlayoutBoard& board, const Space& space) {
    if (space.size >= ample) {
        return space.size - space.prisoners >= largest_dead_shape ? 4 : 3;
    }
    unsigned ways = 0;
    for (const Cell cell : cells(space)) {
        if (board.at(cell) == Content::empty && falls_apart(cells(space), cell)) {
            divides_[cell] = true;
            ways += 1;
        }
    }
    const bool roomy = space.size - space.prisoners >= largest_dead_shape;
    return 2 + std::clamp(ways, static_cast<unsigned>(roomy), 2U);
}

} // namespace tlg
