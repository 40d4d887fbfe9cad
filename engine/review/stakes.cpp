#include "review/stakes.hpp"

#include <cmath>

namespace tlg {
namespace {

/// Ownership runs from -1 to 1. Stones look alive above this, and dead below its negative.
constexpr float clear_fate = 0.6F;
/// Stones are put in danger by a fall of this much, to below `safe`.
constexpr float telling_fall = 0.8F;
constexpr float safe = 0.4F;
constexpr double discount_of_danger = 0.6;

double swing_on(const Bitboard& points, const Forecast& good, const Forecast& bad) {
    double total = 0;
    for (const Point point : points) {
        total += good.ownership.of(good.side, point) - bad.ownership.of(good.side, point);
    }
    return total;
}

/// Whether the line loses a group only because its owner lets it go, with a way out of the atari still open.
bool is_given_up(const Bitboard& group, Side owner, const Forecast& harsh) {
    constexpr int liberties_at_large = 3;
    const auto taken =
        std::ranges::find_if(harsh.boards, [&](const Board& board) { return (group & board.stones(owner)).none(); });
    if (taken == harsh.boards.end() || taken - harsh.boards.begin() < 2) {
        return false;
    }
    Board last_chance = taken[-2];
    const Point way_out = *last_chance.liberties(flood(group, last_chance.stones(owner))).begin();
    last_chance.place(owner, way_out);
    return last_chance.liberties(last_chance.group_at(way_out)).count() >= liberties_at_large;
}

/// Whether a group has room for two eyes, and no other liberty. It must be killed before it can be captured.
bool has_only_eye_space(const Board& board, const Bitboard& group, Side owner) {
    constexpr int room_for_two_eyes = 3;
    const Bitboard space = flood(board.liberties(group), board.empty_points());
    return space.count() >= room_for_two_eyes && (space.adjacent() & board.stones(opponent(owner))).none();
}

std::optional<Stake::Peril> peril_of(const Board& board, const Bitboard& group, Side owner, const Forecast& kind,
                                     const Forecast& harsh) {
    const float at_best = kind.fate.of(owner, group);
    const float at_worst = harsh.fate.of(owner, group);
    if ((kind.captured[owner] & group).any() || at_best < -safe) {
        return std::nullopt;
    }
    if ((harsh.captured[owner] & group).any()) {
        const auto taken = has_only_eye_space(board, group, owner) ? Stake::Peril::death : Stake::Peril::capture;
        const auto peril = is_given_up(group, owner, harsh) ? Stake::Peril::danger : taken;
        return at_best > 0 ? std::optional{peril} : std::nullopt;
    }
    if (at_best > clear_fate && at_worst < -clear_fate) {
        return Stake::Peril::death;
    }
    return at_best - at_worst > telling_fall && at_worst < safe ? std::optional{Stake::Peril::danger} : std::nullopt;
}

/// The stones of `owner` that are in just that `peril`.
Bitboard imperilled(const Board& board, Side owner, Stake::Peril peril, const Forecast& good, const Forecast& bad) {
    const bool own = owner == good.side;
    Bitboard stones;
    for_each_region(board.stones(owner), [&](const Bitboard& group) {
        stones |= peril_of(board, group, owner, own ? good : bad, own ? bad : good) == peril ? group : Bitboard{};
    });
    return stones;
}

} // namespace

std::optional<Stake> main_stake(const Board& board, const Forecast& good, const Forecast& bad) {
    using enum Stake::Peril;
    std::optional<Stake> main;
    double most = 0;
    for (const Side owner : both_sides) {
        for (const Stake::Peril peril : {capture, death, danger}) {
            const Bitboard stones = imperilled(board, owner, peril, good, bad);
            // Groups that share a liberty, or whose liberties touch, stand or fall together.
            for_each_region(stones | board.liberties(stones), [&](const Bitboard& place) {
                const double weight = swing_on(place, good, bad);
                if (const double counted = peril == danger ? discount_of_danger * weight : weight; counted > most) {
                    most = counted;
                    main = Stake{peril, owner, place & stones, weight};
                }
            });
        }
    }
    return main;
}

Bitboard ground_gained(const Board& board, const Forecast& good, const Forecast& bad) {
    constexpr double share_of_the_peak = 0.35;
    constexpr double plain_gain = 0.3;
    double peak = 0;
    for (const Point point : board.empty_points()) {
        peak = std::max(peak, swing_on(Bitboard{point}, good, bad));
    }
    Bitboard gained;
    for (const Point point : board.empty_points()) {
        if (swing_on(Bitboard{point}, good, bad) > std::min(share_of_the_peak * peak, plain_gain)) {
            gained.insert(point);
        }
    }
    Bitboard best;
    for_each_region(gained, [&](const Bitboard& region) {
        best = swing_on(region, good, bad) > swing_on(best, good, bad) ? region : best;
    });
    return best;
}

std::optional<Point> middle_of(const Bitboard& points) {
    std::optional<Point> middle;
    int least = std::numeric_limits<int>::max();
    for (const Point point : points) {
        int distances = 0;
        for (const Point other : points) {
            distances += std::abs(point.column() - other.column()) + std::abs(point.row() - other.row()) +
                         (point.floor() == other.floor() ? 0 : 1);
        }
        if (distances < least) {
            least = distances;
            middle = point;
        }
    }
    return middle;
}

Reason lighting(Reason::Kind kind, const Bitboard& points) {
    return {kind, points, middle_of(points)};
}

} // namespace tlg
