#include "net/features.hpp"

#include <cassert>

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

Feature space_at(const PlayoutBoard& board, const EyeSpaces& spaces, Cell cell) {
    const EyeSpaces::Space* walled = spaces.at(cell);
    if (walled == nullptr) {
        return in_the_open(0);
    }
    return walled_in(static_cast<unsigned>(walled->owner == board.enemy()), bucket<1, 2, 3, 5, 7, 14>(walled->size),
                     walled->half_eyes, is_stone(board.at(cell)) ? 2 : static_cast<unsigned>(spaces.divides(cell)));
}

/// The liberties that a stone of `colour` on the empty `cell` would have, up to five, if the chains that it joins have
/// all theirs listed. Of the stones that it captures, only its neighbours count.
unsigned liberties_after(const PlayoutBoard& board, const Census& census, Cell cell, Content colour) {
    SmallVector<Cell, Census::listed_liberties - 1> liberties;
    for (const Cell next : neighbours_of(cell)) {
        if (board.at(next) == colour) {
            for (const Cell liberty : census.chain(next).first_liberties) {
                if (liberty != cell) {
                    liberties.add_once(liberty);
                }
            }
        } else if (board.at(next) == Content::empty || census.chain(next).liberties == 1) {
            liberties.add_once(next);
        }
    }
    return liberties.size();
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

unsigned bulk_of(unsigned stones) {
    return bucket<3, 11>(stones);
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

/// What is told of a group to the points beside it, as one number that is largest for the group with most at stake.
struct GroupRank {
    static constexpr unsigned field_bits = 4;
    enum Field : std::uint8_t { sharing, lead, standing, eye_count, stones };

    std::uint32_t number = 0;

    static GroupRank of(const Groups::Group& group) {
        return {static_cast<unsigned>(group.eyes() < 2) << 31U | group.stones << stones * field_bits |
                group.eyes() << eye_count * field_bits | standing_of(group) << standing * field_bits |
                margin_of(group) << lead * field_bits};
    }

    unsigned operator[](Field field) const { return number >> field * field_bits & (field == stones ? 0xFFFU : 0xFU); }
};

/// Where two kinds come among a point's Features. The last eight are those of a stone, or else of an empty point.
constexpr std::size_t history_slot = 6;
constexpr std::size_t first_own_slot = 8;

} // namespace

void PointFeatures::describe(const PlayoutBoard& board, const Census& census, const EyeSpaces& spaces,
                             const Groups& groups) {
    grid_ = &Grid::of(board.geometry());
    features_.resize(grid_->size());
    ladders_.read(board, census);
    describe_places(board, spaces);
    describe_stones(board, census, groups);
    look_beside(board, census, groups);
    describe_empties(board, census);
}

void PointFeatures::describe_places(const PlayoutBoard& board, const EyeSpaces& spaces) {
    static const std::vector<Feature> rings = number_rings();
    View view;
    view.fill(off_board);
    const Content own = board.own();
    const Content enemy = board.enemy();
    std::ranges::transform(board.contents(), view.begin(), [=](Content content) {
        return static_cast<std::uint8_t>(own_stone * static_cast<unsigned>(content == own) +
                                         enemy_stone * static_cast<unsigned>(content == enemy) +
                                         off_board * static_cast<unsigned>(content == Content::border));
    });

    const auto floors = static_cast<unsigned>(board.geometry().floors);
    for (std::size_t spot = 0; const Cell cell : grid_->cells()) {
        const auto ring = ring_round(cell);
        unsigned code = 0;
        for (const Cell next : ring) {
            code = code >> 2U | unsigned{view[next]} << 14U;
        }
        // The rest is added by hand, since it needs no limits.
        const unsigned here = towards(view[cell], view[twin_of(cell)], 0, 0, 0);
        const auto look = [&](Cell next) {
            return static_cast<Feature>(here + (view[next] * 4U + view[twin_of(next)]) * 4U + view[2 * next - cell]);
        };
        const auto [least, most] = grid_->margins(spot);
        features_[spot++] = {static_cast<Feature>(view[cell] * ring_count + rings[code]),
                             look(ring[4]),
                             look(ring[0]),
                             look(ring[6]),
                             look(ring[2]),
                             place(floors - 1, least, most),
                             history(0),
                             space_at(board, spaces, cell)};
    }
    const auto recall = [&](Cell cell, unsigned kind) {
        if (cell != no_cell) {
            features_[grid_->spot(cell)][history_slot] = history(kind);
        }
    };
    recall(board.move_before_last(), 2);
    recall(board.last_move(), 1);
    recall(board.ko(), 3);
}

void PointFeatures::describe_stones(const PlayoutBoard& board, const Census& census, const Groups& groups) {
    of_chains_.assign(1, {});
    for (const Census::Chain& chain : census.chains().subspan(1)) {
        const auto colour = static_cast<unsigned>(chain.colour == board.enemy());
        const Groups::Group& group = groups.of(chain.head);
        of_chains_.push_back({
            body(colour, bucket<1, 2, 3, 4, 5, 6, 7, 8, 10, 14>(chain.liberties),
                 bucket<1, 2, 3, 5, 9, 19>(board.size_of(chain.head))),
            eyes(colour, chain.eyes, bucket<0, 1, 2, 3, 4, 6, 9>(chain.eye_space)),
            race(colour, chain.liberties - 1, chain.weakest_enemy),
            room(colour, bucket<1, 2, 3, 4, 5, 7, 9, 12, 16, 22>(group.liberties),
                 bucket<0, 1, 3, 6, 11>(group.sheltered), group.eyes()),
            contest(colour, standing_of(group), group.eyes(), bulk_of(group.stones),
                    group.rival == nullptr ? 0 : group.rival->eyes()),
            life(colour, group.half_eyes, bucket<0, 2, 3, 5, 7>(group.widest_eye)),
            margin(colour, margin_of(group), bucket<0, 1, 3>(group.shared), eye_advantage_of(group)),
            laddered(colour, ladders_.caught(chain.head) ? chain.liberties : 0),
        });
    }
    for (const Cell stone : census.stones()) {
        std::ranges::copy(of_chains_[census.number_of(stone)], &features_[grid_->spot(stone)][first_own_slot]);
    }
}

void PointFeatures::look_beside(const PlayoutBoard& board, const Census& census, const Groups& groups) {
    beside_.assign(grid_->size(), {});
    const Content enemy = board.enemy();
    for (const auto [cell, number] : census.liberties()) {
        const Census::Chain& chain = census.chains()[number];
        Beside& beside = beside_[grid_->spot(cell)][chain.colour == enemy ? 1 : 0];
        const auto liberties = static_cast<std::uint8_t>(chain.first_liberties.size());
        beside.weakest = beside.chains++ == 0 ? liberties : std::min(beside.weakest, liberties);
        beside.strongest = std::max(beside.strongest, liberties);
    }
    ranks_.clear();
    for (const Groups::Group& group : groups.all()) {
        ranks_.push_back(GroupRank::of(group).number);
    }
    for (const auto [cell, index, shared] : groups.liberties()) {
        Beside& beside = beside_[grid_->spot(cell)][groups.all()[index].colour == enemy ? 1 : 0];
        beside.groups += 1;
        beside.rank = std::max(beside.rank, ranks_[index] + static_cast<unsigned>(shared));
    }
}

void PointFeatures::describe_empties(const PlayoutBoard& board, const Census& census) {
    for (const Cell cell : board.empties()) {
        const auto& [ours, theirs] = beside_[grid_->spot(cell)];
        const auto prospect = [&](Content colour, const Beside& friends, const Beside& enemies) {
            const bool roomy = friends.strongest == Census::listed_liberties;
            if (!roomy && (friends.chains > 0 || enemies.weakest == 1)) {
                return liberties_after(board, census, cell, colour);
            }
            return std::max<unsigned>(friends.strongest, board.liberties(cell).count());
        };
        const auto front_of = [](unsigned colour, const Beside& beside) {
            const GroupRank rank{beside.rank};
            const Feature touching = front(colour, beside.groups - 1U, rank[GroupRank::standing],
                                           rank[GroupRank::eye_count], bulk_of(rank[GroupRank::stones]));
            return beside.groups == 0 ? apart(colour) : touching;
        };
        const auto breach_of = [](unsigned colour, const Beside& beside) {
            const GroupRank rank{beside.rank};
            return breach(colour, rank[GroupRank::lead], rank[GroupRank::eye_count],
                          rank[GroupRank::sharing] | static_cast<unsigned>(beside.groups == 0));
        };
        const Census::Region& region = census.region(cell);
        const auto touches = [&](Content content) { return static_cast<unsigned>(region.walls.has(content)); };
        const std::array own{
            prospects(prospect(board.own(), ours, theirs), prospect(board.enemy(), theirs, ours)),
            space(bucket<1, 2, 3, 4, 6, 9, 19>(region.size), touches(board.own()) + 2 * touches(board.enemy())),
            contact(ours.chains, ours.weakest, theirs.chains, theirs.weakest),
            front_of(0, ours),
            breach_of(0, ours),
            front_of(1, theirs),
            breach_of(1, theirs),
            rung(ladders_.effects(cell)),
        };
        std::ranges::copy(own, &features_[grid_->spot(cell)][first_own_slot]);
    }
}

} // namespace tlg
