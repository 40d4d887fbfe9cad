#include "status/status.hpp"

#include "solver/regions.hpp"
#include "status/proofs.hpp"

#include <cmath>

namespace tlg {
namespace {

/// The ownership from which a point counts as one side's.
constexpr float settled = 0.6F;

Bitboard open_points(const Board& board, const Judgement& judgement, const Ownership& ownership) {
    const Bitboard empty = board.empty_points();
    BySide<Bitboard> held;
    for (const Point point : empty - judgement.shared) {
        if (const float yin = ownership.of(Side::yin, point); std::abs(yin) > settled) {
            held[yin > 0 ? Side::yin : Side::yang].insert(point);
        }
    }
    for (const Side side : both_sides) {
        held[side] |= (board.stones(side) - judgement.dead) | (board.stones(opponent(side)) & judgement.dead);
    }
    const Bitboard borders =
        (held[Side::yin] & held[Side::yang].adjacent()) | (held[Side::yang] & held[Side::yin].adjacent());
    const Bitboard unclaimed = empty - held[Side::yin] - held[Side::yang];
    // Where a dead stone touches the other area, it has to be captured before the border is there.
    const Bitboard in_the_way = flood(borders, judgement.dead);
    const Bitboard in_doubt = judgement.stones(Status::unsettled) | in_the_way;
    return ((unclaimed | borders | in_doubt.adjacent()) & empty) - judgement.shared;
}

/// The empty regions that lie between groups in seki, and touch no other living ones.
Bitboard shared_points(const Board& board, const Judgement& judgement) {
    const Bitboard seki = judgement.stones(Status::seki);
    const Bitboard others = board.stones() - seki - judgement.dead;
    Bitboard shared;
    for_each_region(flood(seki.adjacent(), board.empty_points()), [&](const Bitboard& region) {
        const Bitboard round = region.adjacent();
        const bool between =
            round.meets(seki & board.stones(Side::yin)) && round.meets(seki & board.stones(Side::yang));
        shared |= between && !round.meets(others) ? region : Bitboard{};
    });
    return shared;
}

/// Brings the groups that were not proved into line with those that were.
void draw_conclusions(const Board& board, const Judgement& by_eye, Judgement& judgement) {
    for (const GroupStatus& proved : judgement.groups) {
        if (!proved.proved || proved.status == Status::unsettled) {
            continue;
        }
        // Of two opposing groups that touch, at most one is dead. And what was thought to kill a living one is dead.
        const bool revived = proved.status == Status::alive && by_eye.dead.meets(proved.stones);
        const Bitboard inside = revived ? enclosure_of(board, proved.side, proved.stones) : Bitboard{};
        for (GroupStatus& other : judgement.groups) {
            const bool was_read = other.proved || other.deciding_move[Side::yin] || other.deciding_move[Side::yang];
            if (was_read || other.side == proved.side) {
                continue;
            }
            if (proved.status == Status::dead && other.stones.meets(proved.stones.adjacent()) &&
                (judgement.dead.meets(other.stones) || other.status == Status::seki)) {
                other.status = Status::alive;
            } else if (inside.meets(other.stones) && other.stones.meets(proved.stones.adjacent())) {
                other.status = Status::dead;
            }
        }
    }
}

} // namespace

Bitboard Judgement::stones(Status status) const {
    Bitboard found;
    for (const GroupStatus& group : groups) {
        found |= group.status == status ? group.stones : Bitboard{};
    }
    return found;
}

const GroupStatus* Judgement::group_at(Point point) const {
    const auto group = std::ranges::find_if(groups, [&](const GroupStatus& one) { return one.stones.contains(point); });
    return group == groups.end() ? nullptr : &*group;
}

Bitboard Judgement::disproved(const Bitboard& marks) const {
    Bitboard wrong;
    for (const GroupStatus& group : groups) {
        const bool contradicts = marks.meets(group.stones) != (group.status == Status::dead);
        wrong |= group.proved && group.status != Status::unsettled && contradicts ? group.stones : Bitboard{};
    }
    return wrong;
}

Judgement judge_by_eye(const Board& board, const Outlook& outlook) {
    Judgement judgement{.groups = {}, .dead = {}, .shared = outlook.shared, .open = {}};
    for (const Side side : both_sides) {
        for_each_region(board.stones(side), [&](const Bitboard& stones) {
            const float safety = outlook.ownership.of(side, stones);
            const Status living = stones.meets(outlook.shared.adjacent()) ? Status::seki : Status::alive;
            const Status likely = safety < 0 ? Status::dead : living;
            judgement.groups.push_back({side, stones, std::abs(safety) < settled ? Status::unsettled : likely});
            judgement.dead |= safety < 0 ? stones : Bitboard{};
        });
    }
    std::ranges::stable_sort(judgement.groups, std::greater{},
                             [](const GroupStatus& one) { return one.stones.count(); });
    judgement.open = open_points(board, judgement, outlook.ownership);
    return judgement;
}

Judgement judge(const Position& position, const Outlook& outlook, std::int64_t budget, const std::stop_token& stop) {
    const Board& board = position.board();
    const Judgement by_eye = judge_by_eye(board, outlook);
    Judgement judgement = by_eye;
    prove_groups(position, judgement, budget, stop);
    draw_conclusions(board, by_eye, judgement);
    judgement.dead = judgement.stones(Status::dead) | (judgement.stones(Status::unsettled) & by_eye.dead);
    const Bitboard seki = judgement.stones(Status::seki);
    judgement.shared = (by_eye.shared & flood(seki.adjacent(), board.empty_points())) | shared_points(board, judgement);
    judgement.open = open_points(board, judgement, corrected(board, outlook.ownership, by_eye.dead, judgement.dead));
    return judgement;
}

Ownership corrected(const Board& board, Ownership ownership, const Bitboard& thought_dead, const Bitboard& dead) {
    const Score before = count_area(board, thought_dead);
    const Score after = count_area(board, dead);
    for (const Side side : both_sides) {
        for (const Point point : before.held_by(side) - after.held_by(side) - after.held_by(opponent(side))) {
            ownership.set(point, 0);
        }
        for (const Point point : after.held_by(side) - before.held_by(side)) {
            ownership.set(point, for_side(side, 1.F));
        }
    }
    return ownership;
}

} // namespace tlg
