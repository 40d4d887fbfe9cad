#include "net/inputs.hpp"

#include <cassert>
#include <tuple>

namespace tlg {
namespace {

/// A run of features, one for each combination of some small numbers. Those beyond their range count as its last.
template <unsigned... Ranges>
struct Table {
    unsigned first;

    constexpr unsigned end() const { return first + (Ranges * ...); }

    constexpr Feature operator()(decltype(Ranges)... numbers) const {
        unsigned index = 0;
        ((index = index * Ranges + std::min(numbers, Ranges - 1)), ...);
        return static_cast<Feature>(first + index);
    }
};

// What stands on a point, its twin, a neighbour, the neighbour's twin and the point beyond the neighbour.
constexpr Table<3, 4, 4, 4, 4> towards{shape_count};
// Floors, and the distances from the two nearest edges.
constexpr Table<2, 5, 5> place{towards.end()};
// An ordinary point, the last move, the one before it, a ko.
constexpr Table<4> history{place.end()};
// For a stone, its colour and then: liberties and size; eyes and their space; liberties and the weakest enemy's.
constexpr Table<2, 11, 7> body{history.end()};
constexpr Table<2, 4, 8> eyes{body.end()};
constexpr Table<2, 7, 8> race{eyes.end()};
// For an empty point: each side's liberties if it played there; its region's size and neighbours; and for each side
// the number of chains that it touches and the liberties of the weakest.
constexpr Table<6, 6> prospects{race.end()};
constexpr Table<8, 4> space{prospects.end()};
constexpr Table<3, 5, 3, 5> contact{space.end()};
// For a stone, its colour and then its group's: liberties, sheltered ones and eyes; standing in its race, eyes and
// size, and its rival's eyes.
constexpr Table<2, 11, 6, 3> room{contact.end()};
constexpr Table<2, 12, 3, 3, 2> contest{room.end()};
// For an empty point and each side: whether it touches no group, or else whether it touches several, with the standing,
// eyes and size of the one that has most at stake.
constexpr Table<2> apart{contest.end()};
constexpr Table<2, 2, 12, 3, 3> front{apart.end()};
static_assert(front.end() == plain_feature_count);
// For any point: that it is in no eye space, or else the owner, size and worth of its space, and whether it is empty,
// divides that space, or holds a prisoner.
constexpr Table<1> in_the_open{front.end()};
constexpr Table<2, 7, 5, 3> walled_in{in_the_open.end()};
// For a stone, its colour and then its group's: half eyes and largest eye; margin in its race, shared liberties, and
// whether its eye is worse than its rival's, as good or better.
constexpr Table<2, 6, 6> life{walled_in.end()};
constexpr Table<2, 16, 4, 3> margin{life.end()};
// For an empty point and each side: the margin of the group that has most at stake, its eyes, and whether this is a
// liberty that it shares with its rival. To share one with no rival stands for touching no group.
constexpr Table<2, 16, 3, 2> breach{margin.end()};
// For a stone, its colour and its liberties if a ladder catches it. For an empty point, what a move does in ladders.
constexpr Table<2, 3> laddered{breach.end()};
constexpr Table<16> rung{laddered.end()};
static_assert(rung.end() <= feature_count);

/// How many of the `Limits` `number` is above.
template <unsigned... Limits>
constexpr unsigned bucket(unsigned number) {
    return (static_cast<unsigned>(number > Limits) + ...);
}

/// Contents as the side to play sees them.
constexpr unsigned own_stone = 1;
constexpr unsigned enemy_stone = 2;
constexpr unsigned off_board = 3;
using View = ByCell<std::uint8_t>;

constexpr unsigned ring_codes = 1U << 16U;
constexpr unsigned ring_count = shape_count / 3;

/// The cells round `cell` on its floor, in order, with the four neighbours in the even places.
constexpr std::array<Cell, 8> ring_round(Cell cell) {
    const Cell left = cell - cell_column;
    const Cell right = cell + cell_column;
    return {right, right + cell_row, cell + cell_row, left + cell_row,
            left,  left - cell_row,  cell - cell_row, right - cell_row};
}

/// Numbers the rings that a board can have, with one number for all that are the same turned or mirrored.
std::vector<Feature> number_rings() {
    std::vector<Feature> numbers(ring_codes);
    Feature count = 0;
    for (unsigned code = 0; code < ring_codes; ++code) {
        const auto at = [&](unsigned i) { return code >> 2 * (i % 8) & 3U; };
        const auto off = [&](unsigned i) { return at(i) == off_board; };
        bool possible = true;
        for (unsigned i = 0; i < 8; i += 2) {
            possible = possible && off(i + 1) == (off(i) || off(i + 2)) && !(off(i) && off(i + 4));
        }
        if (!possible) {
            continue;
        }
        unsigned mirrored = 0;
        for (unsigned i = 0; i < 8; ++i) {
            mirrored |= at(8 - i) << 2 * i;
        }
        unsigned least = code;
        for (int bits = 0; bits < 16; bits += 4) {
            least = std::min<unsigned>({least, std::rotl(static_cast<std::uint16_t>(code), bits),
                                        std::rotl(static_cast<std::uint16_t>(mirrored), bits)});
        }
        numbers[code] = least == code ? count++ : numbers[least];
    }
    assert(count == ring_count);
    return numbers;
}

Feature shape_at(const View& view, Cell cell) {
    static const std::vector<Feature> rings = number_rings();
    unsigned code = 0;
    for (const Cell next : ring_round(cell)) {
        code = code >> 2U | unsigned{view[next]} << 14U;
    }
    return static_cast<Feature>(view[cell] * ring_count + rings[code]);
}

Feature place_of(Geometry geometry, Point point) {
    const auto across = static_cast<unsigned>(std::min(point.column(), geometry.size - 1 - point.column()));
    const auto along = static_cast<unsigned>(std::min(point.row(), geometry.size - 1 - point.row()));
    return place(static_cast<unsigned>(geometry.floors - 1), std::min(across, along), std::max(across, along));
}

Feature history_of(const PlayoutBoard& board, Cell cell) {
    if (cell == board.ko()) {
        return history(3);
    }
    return history(cell == board.last_move() ? 1 : 2 * static_cast<unsigned>(cell == board.move_before_last()));
}

/// What a stone of one colour on an empty cell would be joined to.
struct Prospect {
    unsigned chains = 0;
    /// The fewest liberties among those chains, or 0.
    unsigned weakest = 0;
    /// Its own afterwards. Of the stones that it captures, only its neighbours count.
    unsigned liberties = 0;
};

Prospect prospect_of(const PlayoutBoard& board, const Census& census, Cell cell, Content colour) {
    SmallVector<Cell, Census::listed_liberties - 1> liberties;
    SmallVector<Cell, 5> chains;
    Prospect prospect;
    for (const Cell next : neighbours_of(cell)) {
        const Content content = board.at(next);
        if (content == colour) {
            chains.add_once(board.chain_at(next));
        } else if (content == Content::empty || (content != Content::border && census.chain(next).liberties == 1)) {
            liberties.add(next);
        }
    }
    for (const Cell head : chains) {
        const Census::Chain& chain = census.chain(head);
        prospect.weakest = prospect.chains++ == 0 ? chain.liberties : std::min(prospect.weakest, chain.liberties);
        if (chain.first_liberties.full()) {
            prospect.liberties = Census::listed_liberties - 1;
        }
        for (unsigned i = 0; i < chain.first_liberties.size() && prospect.liberties == 0; ++i) {
            if (chain.first_liberties[i] != cell) {
                liberties.add_once(chain.first_liberties[i]);
            }
        }
    }
    prospect.liberties = std::max(prospect.liberties, liberties.size());
    return prospect;
}

std::array<Feature, 3> stone_features(const PlayoutBoard& board, const Census& census, Cell cell) {
    const Census::Chain& chain = census.chain(cell);
    const auto colour = static_cast<unsigned>(board.at(cell) == board.enemy());
    return {body(colour, bucket<1, 2, 3, 4, 5, 6, 7, 8, 10, 14>(chain.liberties),
                 bucket<1, 2, 3, 5, 9, 19>(board.size_of(cell))),
            eyes(colour, chain.eyes, bucket<0, 1, 2, 3, 4, 6, 9>(chain.eye_space)),
            race(colour, chain.liberties - 1, chain.weakest_enemy)};
}

std::array<Feature, 3> empty_features(const PlayoutBoard& board, const Census& census, Cell cell) {
    const Prospect ours = prospect_of(board, census, cell, board.own());
    const Prospect theirs = prospect_of(board, census, cell, board.enemy());
    const Census::Region& region = census.region(cell);
    const auto touches = [&](Content content) { return static_cast<unsigned>(region.touched_by(content)); };
    return {prospects(ours.liberties, theirs.liberties),
            space(bucket<1, 2, 3, 4, 6, 9, 19>(region.size), touches(board.own()) + 2 * touches(board.enemy())),
            contact(ours.chains, ours.weakest, theirs.chains, theirs.weakest)};
}

/// 0 with no rival, and otherwise from 1 for a group that is far behind on liberties, through 6 for one that is level.
unsigned standing_of(const Groups::Group& group) {
    if (group.rival == nullptr) {
        return 0;
    }
    const unsigned ours = group.liberties;
    const unsigned theirs = group.rival->liberties;
    return ours >= theirs ? 6 + bucket<0, 1, 2, 4, 7>(ours - theirs) : 6 - bucket<0, 1, 2, 4, 7>(theirs - ours);
}

unsigned bulk_of(const Groups::Group& group) {
    return bucket<3, 11>(group.stones);
}

/// 0 with no sole rival, and otherwise from 1 for a group that is far behind in breath, through 8 for one that is
/// level.
unsigned margin_of(const Groups::Group& group) {
    if (!group.sole_rival) {
        return 0;
    }
    const auto steps = bucket<0, 1, 2, 3, 5, 8, 13>;
    const unsigned theirs = group.rival->breath;
    return group.breath >= theirs ? 8 + steps(group.breath - theirs) : 8 - steps(theirs - group.breath);
}

/// 0 if its eye is worse in a race than its sole rival's, 2 if it is better, and else 1. Up to three points count
/// alike.
unsigned eye_advantage_of(const Groups::Group& group) {
    const auto rank = [](const Groups::Group& one) { return one.eyes() == 0 ? 0 : std::max(one.widest_eye, 3U); };
    const unsigned theirs = rank(group.sole_rival ? *group.rival : group);
    return static_cast<unsigned>(rank(group) >= theirs) + static_cast<unsigned>(rank(group) > theirs);
}

std::array<Feature, 4> group_features(const Groups::Group& group, unsigned colour) {
    return {room(colour, bucket<1, 2, 3, 4, 5, 7, 9, 12, 16, 22>(group.liberties),
                 bucket<0, 1, 3, 6, 11>(group.sheltered), group.eyes()),
            contest(colour, standing_of(group), group.eyes(), bulk_of(group),
                    group.rival == nullptr ? 0 : group.rival->eyes()),
            life(colour, group.half_eyes, bucket<0, 2, 3, 5, 7>(group.widest_eye)),
            margin(colour, margin_of(group), bucket<0, 1, 3>(group.shared), eye_advantage_of(group))};
}

std::array<Feature, 2> front_at(const PlayoutBoard& board, const Groups& groups, Cell cell, Content stone) {
    const auto colour = static_cast<unsigned>(stone == board.enemy());
    const auto at_stake = [&](Groups::Index index) {
        const Groups::Group& group = groups[index];
        return std::tuple{group.eyes() < 2,   group.stones,     group.eyes(),
                          standing_of(group), margin_of(group), groups.shares(group, cell)};
    };
    const Groups::Beside& touched = groups.beside(cell, stone);
    if (touched.empty()) {
        return {apart(colour), breach(colour, 0, 0, 1)};
    }
    const Groups::Group& group = groups[touched.size() == 1 ? touched[0] : std::ranges::max(touched, {}, at_stake)];
    return {front(colour, touched.size() - 1, standing_of(group), group.eyes(), bulk_of(group)),
            breach(colour, margin_of(group), group.eyes(), static_cast<unsigned>(groups.shares(group, cell)))};
}

std::array<Feature, 4> fronts_at(const PlayoutBoard& board, const Groups& groups, Cell cell) {
    const auto ours = front_at(board, groups, cell, board.own());
    const auto theirs = front_at(board, groups, cell, board.enemy());
    return {ours[0], ours[1], theirs[0], theirs[1]};
}

Feature space_at(const PlayoutBoard& board, const EyeSpaces& spaces, Cell cell) {
    const EyeSpaces::Space* walled = spaces.at(cell);
    if (walled == nullptr) {
        return in_the_open(0);
    }
    return walled_in(static_cast<unsigned>(walled->owner == board.enemy()), bucket<1, 2, 3, 5, 7, 14>(walled->size),
                     walled->half_eyes, is_stone(board.at(cell)) ? 2 : static_cast<unsigned>(spaces.divides(cell)));
}

Feature ladder_at(const PlayoutBoard& board, const Census& census, const Ladders& ladders, Cell cell) {
    if (board.at(cell) == Content::empty) {
        return rung(ladders.effects(cell));
    }
    return laddered(static_cast<unsigned>(board.at(cell) == board.enemy()),
                    ladders.caught(board.chain_at(cell)) ? census.chain(cell).liberties : 0);
}

} // namespace

void Inputs::describe(const PlayoutBoard& board) {
    grid_ = &Grid::of(board.geometry());
    census_.take(board);
    spaces_.find(board, census_);
    groups_.gather(board, census_, spaces_);
    ladders_.read(board, census_);
    features_.clear();

    View view;
    view.fill(off_board);
    for (const Cell cell : grid_->cells()) {
        view[cell] = static_cast<std::uint8_t>(own_stone * static_cast<unsigned>(board.at(cell) == board.own()) +
                                               enemy_stone * static_cast<unsigned>(board.at(cell) == board.enemy()));
    }

    for (const Cell cell : grid_->cells()) {
        const auto look = [&](Cell next) {
            return towards(view[cell], view[twin_of(cell)], view[next], view[twin_of(next)], view[2 * next - cell]);
        };
        const bool stone = board.at(cell) != Content::empty;
        const auto [first, second, third] = (stone ? stone_features : empty_features)(board, census_, cell);
        const auto [fourth, fifth, sixth, seventh] =
            stone ? group_features(groups_.of(cell), view[cell] - own_stone) : fronts_at(board, groups_, cell);
        features_.push_back({shape_at(view, cell), look(cell - cell_column), look(cell + cell_column),
                             look(cell - cell_row), look(cell + cell_row), place_of(board.geometry(), point_of(cell)),
                             history_of(board, cell), first, second, third, fourth, fifth, sixth, seventh,
                             space_at(board, spaces_, cell), ladder_at(board, census_, ladders_, cell)});
    }
    list_members(board);
    list_parts(board);
}

void Inputs::list_members(const PlayoutBoard& board) {
    auto& [of_chains, of_groups] = members_;
    of_chains.clear();
    of_groups.clear();
    const auto enlist = [&](std::vector<Member>& members, Cell stone, Cell head) {
        if (stone != head) {
            members.push_back({grid_->spot(stone), grid_->spot(head)});
        }
    };
    for (const Cell cell : grid_->cells()) {
        if (is_stone(board.at(cell))) {
            enlist(of_chains, cell, board.chain_at(cell));
            enlist(of_groups, cell, groups_.of(cell).head);
        }
    }
}

void Inputs::list_parts(const PlayoutBoard& board) {
    constexpr unsigned fewest_stones = 3;
    // The shares of a group's liberties add up to no more than 4, so that its sums fit their integers.
    constexpr unsigned most_liberties = 32;
    constexpr float all_shares = 4;
    numbers_.clear();
    std::uint16_t count = 0;
    for (const Groups::Group& group : groups_.all()) {
        numbers_.push_back(group.stones >= fewest_stones ? std::optional{count++} : std::nullopt);
    }
    rivals_.clear();
    for (const Groups::Group& group : groups_.all()) {
        if (group.stones >= fewest_stones) {
            rivals_.push_back(group.sole_rival ? numbers_[groups_.index_of(*group.rival)] : std::nullopt);
        }
    }

    stones_.clear();
    liberties_.clear();
    const auto enlist = [&](std::vector<Part>& parts, Cell cell, const Groups::Group& group, float share) {
        if (const auto number = numbers_[groups_.index_of(group)]) {
            parts.push_back({grid_->spot(cell), *number, share});
        }
    };
    for (const Cell cell : grid_->cells()) {
        if (is_stone(board.at(cell))) {
            enlist(stones_, cell, groups_.of(cell), 1 / static_cast<float>(groups_.of(cell).stones));
        }
    }
    for (const Cell cell : board.empties()) {
        for (const Content colour : {Content::yin, Content::yang}) {
            for (const Groups::Index index : groups_.beside(cell, colour)) {
                const auto liberties = static_cast<float>(std::max(groups_[index].liberties, most_liberties));
                enlist(liberties_, cell, groups_[index], all_shares / liberties);
            }
        }
    }
}

} // namespace tlg
