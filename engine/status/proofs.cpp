#include "status/proofs.hpp"

#include "solver/regions.hpp"

namespace tlg {
namespace {

/// A group with more liberties than this is not asked whether it lives only by a seki.
constexpr int most_liberties_in_a_seki = 10;

/// A cramped group is nearly always solved, given time. One with more room is solved soon or never.
std::int64_t share_of(std::int64_t budget, const Board& board, const GroupStatus& group) {
    constexpr int cramped = 14;
    const int room = (enclosure_of(board, group.side, group.stones) & board.empty_points()).count();
    return room <= cramped ? budget * std::min(group.stones.count(), 4) / 8
                           : budget * std::min(group.stones.count(), 12) / 100;
}

std::optional<Side> victor_of(const Reading& reading) {
    return reading.winner ? reading.winner : reading.but_for_ko_threats;
}

std::optional<Point> first_move_of(const Reading& reading) {
    return reading.line.empty() ? std::nullopt : reading.line.front();
}

/// For a group that cannot be captured: whether it can be kept from ever making two eyes.
std::optional<bool> is_seki(Solver& solver, const Position& position, const GroupStatus& group) {
    if (position.board().liberties(group.stones).count() > most_liberties_in_a_seki) {
        return std::nullopt;
    }
    const Fight fight = fight_in(position, opponent(group.side), {GoalKind::live, group.side, group.stones});
    const auto victor = victor_of(solver.read(fight, group.side));
    return victor ? std::optional{victor != group.side} : std::nullopt;
}

/// One question settles a group if the side that is expected to lose moves first, and still does.
void read_out(Solver& solver, const Position& position, GroupStatus& group, bool looks_dead) {
    const Side owner = group.side;
    const Side attacker = opponent(owner);
    const Side favourite = looks_dead ? attacker : owner;
    BySide<Reading> with_first;
    for (const Side first : {opponent(favourite), favourite}) {
        with_first[first] = solver.read(fight_over(position, group.stones, first), favourite);
        const auto victor = victor_of(with_first[first]);
        if (victor == opponent(first)) {
            const bool seki =
                victor == owner && is_seki(solver, position, group).value_or(group.status == Status::seki);
            const Status living = seki ? Status::seki : Status::alive;
            group = {owner, group.stones, victor == owner ? living : Status::dead,
                     with_first[first].winner.has_value()};
            return;
        }
        if (!victor) {
            return;
        }
        group.status = Status::unsettled;
        group.deciding_move[first] = first_move_of(with_first[first]);
    }
    group.proved = with_first[owner].winner && with_first[attacker].winner;
}

/// Whether `larger`, which lives, still would after it had captured the dead `stones`.
bool can_afford_to_capture(Solver& solver, const Position& position, const GroupStatus& larger,
                           const Bitboard& stones) {
    Fight fight = fight_over(position, larger.stones, larger.side);
    for (const auto& move : proved_line(solver, fight_over(position, stones, larger.side))) {
        fight = fight.after(move).value_or(fight.after_pass());
    }
    return victor_of(solver.read(fight, larger.side)) == larger.side;
}

/// Stones inside a larger group can often be captured and yet be what kills it, so they share its fate.
void weigh_as_a_sacrifice(Solver& solver, const Position& position, const GroupStatus& larger, GroupStatus& group) {
    const auto becomes = [&](Status status) { group = {group.side, group.stones, status}; };
    if (larger.status == Status::dead) {
        becomes(Status::alive);
    } else if (larger.status == Status::unsettled && group.status == Status::dead) {
        becomes(Status::unsettled);
    } else if (larger.status == Status::seki && !can_afford_to_capture(solver, position, larger, group.stones)) {
        becomes(Status::seki);
    }
}

} // namespace

Fight fight_over(const Position& position, const Bitboard& stones, Side to_play) {
    const Side attacker = position.board().stones(Side::yin).meets(stones) ? Side::yang : Side::yin;
    return fight_in(position, to_play, {GoalKind::capture, attacker, stones});
}

Sequence proved_line(Solver& solver, Fight fight) {
    Sequence line;
    for (bool capturing = true; capturing && !fight.over();) {
        const Reading reading = solver.read(fight, fight.goal.doer);
        capturing = reading.winner == fight.goal.doer;
        for (const auto& move : reading.line) {
            // The solver lets the loser retake a ko after any pass, and the rules do not.
            const auto next = fight.after(move);
            line.push_back(next ? move : std::nullopt);
            fight = next.value_or(fight.after_pass());
            if (!next) {
                break;
            }
        }
    }
    return line;
}

void prove_groups(const Position& position, Judgement& judgement, std::int64_t budget, const std::stop_token& stop) {
    // Stones up to this many may be a sacrifice even where the group round them could not be read.
    constexpr int largest_sacrifice = 6;
    const Board& board = position.board();
    const Bitboard safe = unconditionally_alive(board, Side::yin) | unconditionally_alive(board, Side::yang);
    for (auto group = judgement.groups.begin(); group != judgement.groups.end(); ++group) {
        if (safe.meets(group->stones)) {
            *group = {group->side, group->stones, Status::alive, true};
            continue;
        }
        const int size = group->stones.count();
        const std::int64_t share = share_of(budget, board, *group);
        Solver solver{share, stop};
        read_out(solver, position, *group, judgement.dead.meets(group->stones));

        const auto larger = std::find_if(judgement.groups.begin(), group, [&](const GroupStatus& other) {
            return other.side != group->side && other.status != Status::alive &&
                   other.stones.meets(group->stones.adjacent()) && (other.proved || size <= largest_sacrifice);
        });
        if (larger != group && (group->status == Status::dead || group->status == Status::unsettled)) {
            weigh_as_a_sacrifice(solver, position, *larger, *group);
        }
        budget -= share - solver.budget();
    }
}

} // namespace tlg
