#include "mine/prospects.hpp"

#include <algorithm>

namespace tlg::tsumego {
namespace {

// The bounds of each task.
constexpr int moves_to_capture = 4;
constexpr int moves_to_connect = 3;

/// By how much the first move must change the ownership of stones, which runs from -1 to 1.
constexpr float least_stake = 0.3F;
/// A group that is owned at least this surely can be part of a wall.
constexpr float wall_from = 0.3F;
constexpr int most_room_in_an_enclosure = 9;
constexpr int least_land = 4;
constexpr int most_land = 16;

class Prospector {
public:
    Prospector(const Board& board, const Outlooks& outlooks) : board_{&board}, outlooks_{&outlooks} {
        for (const Side side : both_sides) {
            for_each_region(board.stones(side), [&](const Bitboard& group) { groups_[side].push_back(group); });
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
    void propose(Theme task, const Bitboard& marked, int moves) {
        found_.push_back({"", task, *board_, marked, moves});
    }

    bool at_stake(const Bitboard& where) const {
        return has_ko_ || (*outlooks_)[Side::yin].of(Side::yin, where) - (*outlooks_)[Side::yang].of(Side::yin, where) >
                              least_stake;
    }

    /// A group of two stones or more, with few enough liberties to be caught.
    bool is_prey(const Bitboard& group) const {
        return group.count() > 1 && board_->liberties(group).count() <= moves_to_capture && at_stake(group);
    }

    void find_hunts(Side side) {
        for (const Bitboard& group : groups_[side]) {
            if (is_prey(group)) {
                propose(side == Side::yin ? Theme::escape : Theme::capture, group, moves_to_capture);
            }
        }
    }

    void find_races() {
        const auto is_runner = [&](const Bitboard& group) {
            return board_->liberties(group).count() > 1 && is_prey(group);
        };
        for (const Bitboard& ours : groups_[Side::yin]) {
            for (const Bitboard& theirs : groups_[Side::yang]) {
                if (ours.adjacent().meets(theirs) && is_runner(ours) && is_runner(theirs)) {
                    propose(Theme::race, ours | theirs, moves_to_capture);
                }
            }
        }
    }

    void find_links(Side side) {
        const auto& groups = groups_[side];
        for (auto one = groups.begin(); one != groups.end(); ++one) {
            for (auto other = one + 1; other != groups.end(); ++other) {
                if ((has_ko_ || (one->count() > 1 && other->count() > 1)) &&
                    (one->adjacent() | one->adjacent().adjacent()).meets(other->adjacent()) &&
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
        Bitboard wall;
        for (const Bitboard& group : groups_[jailer]) {
            wall |= (*outlooks_)[side].of(jailer, group) > wall_from ? group : Bitboard{};
        }
        for (const Bitboard& group : groups_[side]) {
            const Bitboard inside = flood(group, board_->geometry().points() - wall);
            const Bitboard outside = board_->empty_points() - inside;
            bool stands = true;
            for_each_region(flood(inside.adjacent(), wall),
                            [&](const Bitboard& part) { stands = stands && (part.adjacent() & outside).count() > 1; });
            if (stands && group.count() >= fewest_stones &&
                (inside - board_->stones(side)).count() <= most_room_in_an_enclosure) {
                propose(side == Side::yin ? Theme::live : Theme::kill, group, unlimited_moves);
            }
        }
    }

    /// Land that one stone would close, and that is open only up or down through that point.
    void find_leaks() {
        for (const Point point : board_->empty_points()) {
            const Bitboard gap{point};
            const Bitboard open = board_->geometry().points() - board_->stones(Side::yin) - gap;
            const Bitboard land = flood(gap.twins(), open);
            const bool leaks = flood(gap.adjacent(), open).meets(board_->stones(Side::yang));
            if (leaks && !land.meets(board_->stones(Side::yang)) && land.count() >= least_land &&
                land.count() <= most_land && at_stake(land)) {
                propose(Theme::leak, land, 1);
            }
        }
    }

    const Board* board_;
    const Outlooks* outlooks_;
    /// An upright ko is so rare that every task beside one is worth a try.
    bool has_ko_ = offers_upright_ko(*board_);
    BySide<std::vector<Bitboard>> groups_;
    std::vector<Puzzle> found_;
};

} // namespace

bool offers_upright_ko(const Board& board) {
    for (const Point stone : board.stones(Side::yang) & board.in_atari() & board.empty_points().twins()) {
        if (ko_taken_by({Side::yin, stone.twin()}, board) == stone) {
            return true;
        }
    }
    return false;
}

std::vector<Puzzle> prospects_in(const Board& board, const Outlooks& outlooks) {
    return Prospector{board, outlooks}.survey();
}

} // namespace tlg::tsumego
