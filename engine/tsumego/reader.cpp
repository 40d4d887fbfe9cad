#include "tsumego/reader.hpp"

namespace tlg::tsumego {
namespace {

constexpr std::int64_t positions_for_a_question = 400'000;

std::uint64_t key_of(const Fight& fight) {
    const Goal& goal = fight.goal;
    const int kind = (goal.moves << 8) + (static_cast<int>(goal.kind) << 2) + (static_cast<int>(goal.doer) << 1);
    std::uint64_t key = fight.board.hash() + static_cast<std::uint64_t>(kind + static_cast<int>(fight.to_play));
    for (const Bitboard& part : {goal.marked, goal.guarded, goal.barred[Side::yin], goal.barred[Side::yang]}) {
        key = part.hash(Bitboard{}.hash(key));
    }
    for (const Board& board : fight.earlier) {
        key = Bitboard{}.hash(key ^ board.hash());
    }
    return key;
}

} // namespace

Goal opposite_of(const Goal& goal) {
    Goal opposite = goal;
    opposite.kind = goal.kind == GoalKind::capture ? GoalKind::live : GoalKind::capture;
    opposite.doer = opponent(goal.doer);
    return opposite;
}

const Reading& Reader::read(const Fight& fight) {
    const auto [place, is_new] = known_.try_emplace(key_of(fight));
    if (is_new) {
        place->second = fight.goal.limited() ? ask(fight, positions_for_a_question) : ask_both_ways(fight);
    }
    return place->second;
}

Reading Reader::ask(const Fight& fight, std::int64_t most) {
    const std::int64_t allowed = std::min(most, budget_ - positions_);
    Solver solver{allowed, stop_};
    Reading reading = solver.read(fight, fight.goal.doer);
    positions_ += allowed - solver.budget();
    return reading;
}

// A goal is far easier to prove than to refute, so the two take turns, with more time in each round.
Reading Reader::ask_both_ways(const Fight& fight) {
    const Fight reverse = fight.with(opposite_of(fight.goal));
    for (const int share : {512, 64, 8}) {
        if (Reading reading = ask(fight, positions_for_a_question / share); reading.winner) {
            return reading;
        }
        if (Reading reading = ask(reverse, positions_for_a_question / share); reading.winner == reverse.goal.doer) {
            return reading;
        }
    }
    return {};
}

std::optional<int> Reader::moves_needed(const Fight& fight) {
    for (int moves = 0; moves <= fight.goal.moves; ++moves) {
        if (wins(fight.goal.doer, fight.within(moves))) {
            return moves;
        }
    }
    return std::nullopt;
}

std::optional<Bitboard> Reader::winning_moves(const Fight& fight, int most) {
    const Bitboard vital = fight.vital_points();
    Bitboard winning;
    for (const Bitboard& points : {fight.choices() & vital, fight.choices() - vital}) {
        for (const Point point : points) {
            const auto next = winning.count() > most ? std::nullopt : fight.after(point);
            if (next && !read(*next).winner) {
                return std::nullopt;
            }
            winning |= next && wins(fight.to_play, *next) ? Bitboard{point} : Bitboard{};
        }
    }
    return winning;
}

} // namespace tlg::tsumego
