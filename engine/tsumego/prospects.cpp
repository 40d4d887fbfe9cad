#include "tsumego/prospects.hpp"

#include <algorithm>

namespace tlg::tsumego {
namespace {

// The bounds of each task.
constexpr int moves_to_capture = 4;
constexpr int moves_to_connect = 3;
constexpr int moves_in_an_enclosure = 10;

/// By how much the first move must change the ownership of stones, which runs from -1 to 1.
constexpr float least_stake = 0.3F;
/// A group that is owned at least this surely can be part of a wall.
constexpr float wall_from = 0.3F;
constexpr int most_room_in_an_enclosure = 9;
constexpr int least_land = 4;
constexpr int most_land = 16;

class Prospector {
public:
    Prospector(const Board& board, const Outlooks& outlooks)
        : board_{&board}, small_{board, Side::yin}, outlooks_{&outlooks} {
        for (const Side side : both_sides) {
            for_each_part(small_.all, small_.stones[side], [&](Points group) { groups_[side].push_back(group); });
        }
    }

    std::vector<Puzzle> survey() && {
        for (const Side side : both_sides) {
            find_enclosures(side);
        }
        find_races();
        for (const Side side : both_sides) {
            find_hunts(side);
            find_links(side);
        }
        find_leaks();
        return std::move(found_);
    }

private:
    void propose(Theme task, Points marked, int moves, Points outside = {}) {
        found_.push_back({"", task, *board_, marked.bitboard(), moves, outside.bitboard()});
    }

    bool at_stake(Points points) const {
        const Bitboard where = points.bitboard();
        return has_ko_ || (*outlooks_)[Side::yin].of(Side::yin, where) - (*outlooks_)[Side::yang].of(Side::yin, where) >
                              least_stake;
    }

    /// A group of two stones or more, with few enough liberties to be caught.
    bool is_prey(Points group) const {
        return !group.single() && small_.liberties(group).count() <= moves_to_capture && at_stake(group);
    }

    void find_hunts(Side side) {
        for (const Points group : groups_[side]) {
            if (is_prey(group)) {
                propose(side == Side::yin ? Theme::escape : Theme::capture, group, moves_to_capture);
            }
        }
    }

    void find_races() {
        const auto is_runner = [&](Points group) { return small_.liberties(group).count() > 1 && is_prey(group); };
        for (const Points ours : groups_[Side::yin]) {
            for (const Points theirs : groups_[Side::yang]) {
                if (ours.grown().meets(theirs) && is_runner(ours) && is_runner(theirs)) {
                    propose(Theme::race, ours | theirs, moves_to_capture);
                }
            }
        }
    }

    void find_links(Side side) {
        const auto& groups = groups_[side];
        for (auto one = groups.begin(); one != groups.end(); ++one) {
            for (auto other = one + 1; other != groups.end(); ++other) {
                if ((has_ko_ || (!one->single() && !other->single())) && one->grown().grown().meets(other->grown()) &&
                    (at_stake(*one) || at_stake(*other))) {
                    propose(side == Side::yin ? Theme::connect : Theme::cut, *one | *other, moves_to_connect);
                }
            }
        }
    }

    /// Groups of `side` that are shut in by stones which stay alive even if `side` moves first.
    void find_enclosures(Side side) {
        constexpr int fewest_stones = 4;
        const Side jailer = opponent(side);
        Points wall;
        for (const Points group : groups_[jailer]) {
            wall |= (*outlooks_)[side].of(jailer, group.bitboard()) > wall_from ? group : Points{};
        }
        for (const Points group : groups_[side]) {
            const Points inside = flood(group, small_.all - wall);
            const Points outside = small_.empty() - inside;
            bool stands = true;
            for_each_part(inside.grown(), wall,
                          [&](Points part) { stands = stands && (part.grown() & outside).count() > 1; });
            if (stands && group.count() >= fewest_stones &&
                (inside - small_.stones[side]).count() <= most_room_in_an_enclosure) {
                propose(side == Side::yin ? Theme::live : Theme::kill, group, moves_in_an_enclosure, outside);
            }
        }
    }

    /// Land that one stone would close, and that is open only up or down through that point.
    void find_leaks() {
        for (const Points gap : small_.empty()) {
            const Points open = small_.all - small_.stones[Side::yin] - gap;
            const Points land = flood(gap.twins(), open);
            const bool leaks = flood(gap.grown(), open).meets(small_.stones[Side::yang]);
            if (leaks && !land.meets(small_.stones[Side::yang]) && land.count() >= least_land &&
                land.count() <= most_land && at_stake(land)) {
                propose(Theme::leak, land, 1);
            }
        }
    }

    const Board* board_;
    SmallBoard small_;
    const Outlooks* outlooks_;
    /// An upright ko is so rare that every task beside one is worth a try.
    bool has_ko_ = offers_upright_ko(small_);
    BySide<std::vector<Points>> groups_;
    std::vector<Puzzle> found_;
};

} // namespace

bool offers_upright_ko(const SmallBoard& board) {
    Points takeable;
    for (const Points stone : board.stones[Side::yang] & board.empty().twins()) {
        const auto taken = board.after(stone.twins());
        takeable |= taken ? taken->ko & stone : Points{};
    }
    return takeable.any();
}

std::vector<Puzzle> prospects_in(const Board& board, const Outlooks& outlooks) {
    return Prospector{board, outlooks}.survey();
}

} // namespace tlg::tsumego
