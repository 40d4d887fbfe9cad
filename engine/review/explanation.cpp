#include "review/explanation.hpp"

#include "review/grading.hpp"
#include "review/shapes.hpp"
#include "review/stakes.hpp"

namespace tlg {
namespace {

using Why = Reason::Kind;

/// A stake is the reason only if it accounts for this share of the difference between two moves.
constexpr double telling_share = 0.25;
/// For each stone. A death that the leads do not bear out is only called a danger.
constexpr double least_cost_of_a_death = 1.75;
constexpr float surely_owned = 0.75F;
constexpr float likely_owned = 0.3F;
/// Fewer points than this are not ground that can be lost.
constexpr int smallest_ground = 3;

/// The kinds of reason for the mover's own stones and for the opponent's, in the order of Stake::Peril.
struct StakeReasons {
    std::array<Why, 3> own;
    std::array<Why, 3> opponents;

    Reason of(const Stake& stake, Side mover) const {
        return lighting((stake.owner == mover ? own : opponents)[static_cast<std::size_t>(stake.peril)], stake.stones);
    }
};

constexpr StakeReasons faults{{Why::captured, Why::dies, Why::endangered},
                              {Why::missed_capture, Why::missed_kill, Why::missed_attack}};
constexpr StakeReasons merits{{Why::saves, Why::lives, Why::strengthens}, {Why::captures, Why::kills, Why::attacks}};

/// Whether the good move, or the reply that threatens the mover's own stones, is within two steps of them.
bool is_at_hand(const Stake& stake, const Forecast& good, const Forecast& bad) {
    const Bitboard beside = stake.stones | stake.stones.adjacent();
    const auto is_near = [&](std::optional<Point> point) { return point && beside.adjacent().contains(*point); };
    return is_near(good.move()) || (stake.owner == good.side && is_near(bad.reply()));
}

std::optional<Stake> telling_stake(const Board& board, const Forecast& good, const Forecast& bad, double gain) {
    auto stake = main_stake(board, good, bad);
    if (!stake || stake->weight < telling_share * gain) {
        return std::nullopt;
    }
    if (stake->peril == Stake::Peril::death && gain < least_cost_of_a_death * stake->stones.count()) {
        stake->peril = Stake::Peril::danger;
    }
    return stake->peril != Stake::Peril::danger || is_at_hand(*stake, good, bad) ? stake : std::nullopt;
}

Bitboard taken_at_once(const Board& board, const Forecast& played) {
    return board.stones() - played.boards.front().stones();
}

bool are_one_group(const Bitboard& stones, const Board& board, Side owner) {
    return stones.any() && (stones - flood(Bitboard{*stones.begin()}, board.stones(owner))).none();
}

/// The reply to the `bad` move comes between groups that stay apart, and that the `good` move's line joins.
std::optional<Reason> cut_in(const Board& board, const Forecast& good, const Forecast& bad) {
    const auto reply = bad.reply();
    const Bitboard groups = reply ? groups_meeting_at(Bitboard{*reply}.adjacent(), board, bad.side) : Bitboard{};
    if (are_one_group(groups, good.boards.back(), bad.side) && !are_one_group(groups, bad.boards.back(), bad.side)) {
        return Reason{Why::cut, groups, reply};
    }
    return std::nullopt;
}

/// The stone comes between groups on its own floor, and a stone on the other floor joins them.
std::optional<Reason> bridge_in(const Board& board, Point stone, const Forecast& played) {
    const Side enemy = opponent(played.side);
    const Bitboard groups = groups_meeting_at(Bitboard{stone}.adjacent().on(stone.floor()), board, enemy);
    for (std::size_t turn = 1; turn < played.line.size(); turn += 2) {
        if (const auto join = played.line[turn]; join && are_one_group(groups, played.boards[turn], enemy)) {
            return join->floor() == stone.floor() ? std::nullopt : std::optional{Reason{Why::bridged, groups, join}};
        }
    }
    return std::nullopt;
}

/// The reply goes over or under a wall, and into `ground` that the better move would have kept.
std::optional<Reason> leak_in(const Bitboard& ground, const Forecast& played, const Forecast& better) {
    constexpr int shortest_wall = 3;
    const auto reply = played.reply();
    if (!reply || ground.count() < smallest_ground || !ground.contains(*reply)) {
        return std::nullopt;
    }
    const Point twin = reply->twin();
    const Bitboard wall = flood(Bitboard{twin}, played.boards.front().stones(played.side).on(twin.floor()));
    const bool was_ours = better.fate.of(played.side, ground) > likely_owned;
    return wall.count() >= shortest_wall && was_ours && played.fate.of(played.side, *reply) < 0
               ? std::optional{Reason{Why::leaks, ground, reply}}
               : std::nullopt;
}

bool on_the_first_line(Point point, Geometry geometry) {
    return std::min(point.column(), point.row()) == 0 || std::max(point.column(), point.row()) == geometry.size - 1;
}

/// What is wrong with the place of the stone itself.
std::optional<Reason> misplaced(const Board& board, Point stone, const Forecast& played, const Forecast& better) {
    const Side side = played.side;
    const Geometry geometry = board.geometry();
    const Bitboard alone{stone};
    const Bitboard around = alone.adjacent() & geometry.points();
    const bool early = 3 * board.stones().count() < geometry.points().count();
    const Bitboard enemies = board.stones(opponent(side));
    const Bitboard hard_pressed = flood(enemies.adjacent(), board.in_atari() | board.with_liberties(2));
    const bool left_alone = std::ranges::count(better.line, stone) == 0;
    if (early && left_alone && on_the_first_line(stone, geometry) && (around & (enemies | hard_pressed)).none() &&
        !on_the_first_line(better.move().value_or(stone), geometry)) {
        return lighting(Why::first_line, alone);
    }
    if (played.fate.of(side, stone) < -surely_owned && (around & board.stones(side)).none()) {
        return lighting(Why::wasted, alone);
    }
    if (left_alone && std::min(better.fate.of(side, stone), better.fate.of(side, around)) > surely_owned) {
        return lighting(Why::needless, alone);
    }
    return std::nullopt;
}

/// Stones are lost together with the one that was just added to them.
Stake with_the_stone(Stake stake, const Forecast& played) {
    if (const auto stone = played.move();
        stone && stake.owner == played.side && stake.stones.adjacent().contains(*stone)) {
        stake.stones.insert(*stone);
    }
    return stake;
}

/// A gain far from a move may only be what its line came to later, and would teach nothing about the move.
Bitboard ground_or_the_move(const Bitboard& ground, std::optional<Point> move) {
    constexpr int farthest_ground = 3;
    if (!move) {
        return ground;
    }
    Bitboard nearby{*move};
    for (int step = 0; step < farthest_ground; ++step) {
        nearby |= nearby.adjacent();
    }
    return (ground & nearby).any() ? ground : Bitboard{*move};
}

} // namespace

Reason fault_of(const Position& position, const Forecast& played, const Forecast& better, double cost) {
    const Board& board = position.board();
    const Side side = played.side;
    const auto answer = better.move();
    const auto stake = telling_stake(board, better, played, cost);
    if (const auto race = stake && answer ? race_won_by(position, side, *answer) : std::nullopt) {
        return *race;
    }
    const bool large = grade_of(cost, board.geometry()) >= Grade::mistake;
    if (stake && (stake->peril != Stake::Peril::danger || large)) {
        return faults.of(with_the_stone(*stake, played), side);
    }
    const Bitboard ground = ground_gained(board, better, played);
    const auto stone = played.move();
    if (!stone) {
        return lighting(Why::early_pass, ground_or_the_move(ground, answer));
    }
    for (const auto& shape : {bridge_in(board, *stone, played), misplaced(board, *stone, played, better),
                              cut_in(board, better, played), leak_in(ground, played, better)}) {
        if (shape) {
            return *shape;
        }
    }
    if (const Bitboard spared = taken_at_once(board, better) - played.captured[opponent(side)]; spared.any()) {
        return lighting(Why::missed_capture, spared);
    }
    // A capture that the played line makes later was not missed.
    if (const auto shape = answer ? shape_made_by(board, side, *answer) : std::nullopt;
        shape && shape->kind != Why::captures) {
        return *shape;
    }
    const auto reply = played.reply();
    const bool taken = ground.count() >= smallest_ground && (large || (reply && ground.contains(*reply))) &&
                       played.fate.of(side, ground) < -likely_owned;
    return taken ? lighting(Why::gives_ground, ground) : lighting(Why::small, ground_or_the_move(ground, answer));
}

Reason merit_of(const Position& position, const Forecast& playing, const Forecast& passing) {
    const Board& board = position.board();
    const Side side = playing.side;
    const auto stone = playing.move();
    const auto stake = telling_stake(board, playing, passing, playing.gain_over(passing));
    if (const auto race = stake && stone ? race_won_by(position, side, *stone) : std::nullopt) {
        return *race;
    }
    if (stake && stake->peril != Stake::Peril::danger) {
        return merits.of(*stake, side);
    }
    if (const auto shape = stone ? shape_made_by(board, side, *stone) : std::nullopt) {
        return *shape;
    }
    if (stake) {
        return merits.of(*stake, side);
    }
    const Bitboard ground = ground_or_the_move(ground_gained(board, playing, passing), stone);
    const bool stays_theirs = ground.any() && playing.fate.of(side, ground) < 0;
    return lighting(stays_theirs ? Why::reduces : Why::takes_ground, ground);
}

bool speaks_of_a_fate(const Reason& reason) {
    constexpr std::array fates{Why::dies,  Why::endangered, Why::missed_kill, Why::missed_attack, Why::gives_ground,
                               Why::leaks, Why::lives,      Why::kills,       Why::strengthens,   Why::attacks};
    return std::ranges::count(fates, reason.kind) > 0;
}

} // namespace tlg
