#include "tsumego/choices.hpp"

#include <array>

namespace tlg::tsumego {
namespace {

/// The points near the fight, with those that would capture a stone at its edge.
Points surroundings(const Fight& fight) {
    const SmallBoard& board = fight.board;
    const Points near = (fight.goal.vital_points(board) | fight.goal.marked).grown();
    return near | board.liberties(board.short_of_liberties(opponent(board.to_play), near, 2));
}

bool is_self_atari(const SmallBoard& after, Points move) {
    return after.short_of_liberties(opponent(after.to_play), move, 1).any();
}

/// The legal one of `moves` with the highest `merit`, if any has one. Among equals it is the one that looks best.
template <class Merit>
std::optional<Points> best_of(const Fight& fight, Points moves, Merit merit) {
    const Points vital = fight.goal.vital_points(fight.board);
    const Points near = surroundings(fight);
    std::optional<Points> best;
    std::array<int, 4> highest{};
    for (const Points move : moves& fight.choices()) {
        const auto next = fight.after(move);
        const std::optional<int> worth = next ? merit(*next, move) : std::nullopt;
        if (!next || !worth) {
            continue;
        }
        const std::array rank{*worth, move.meets(vital) ? 1 : 0, move.meets(near) ? 1 : 0,
                              next->board.liberties(move).count()};
        if (!best || rank > highest) {
            best = move;
            highest = rank;
        }
    }
    return best;
}

std::optional<Points> quickest_win(Prover& prover, const Fight& fight) {
    const Fight tight = fight.within(prover.moves_needed(fight));
    return best_of(tight, tight.board.all, [&](const Fight& next, Points /*move*/) {
        return prover.forces(next) ? std::optional{0} : std::nullopt;
    });
}

std::optional<Points> hardest_threat(Prover& prover, const Fight& fight) {
    return best_of(fight, surroundings(fight), [&](const Fight& next, Points move) -> std::optional<int> {
        if (is_self_atari(next.board, move) || !prover.forces(next.after_pass())) {
            return std::nullopt;
        }
        const int answers = prover.winning_moves(next).count();
        return answers <= most_answers ? std::optional{-answers} : std::nullopt;
    });
}

Points longest_resistance(Prover& prover, const Fight& fight) {
    const int needed = prover.moves_needed(fight);
    const auto lasts = [&](const Fight& next, Points /*move*/) {
        return prover.forces(next.within(needed - 1)) ? std::nullopt : std::optional{0};
    };
    // A stone far away says no more than a pass, and is harder to understand.
    const auto near = best_of(fight, surroundings(fight), lasts);
    if (near || lasts(fight.after_pass(), {})) {
        return near.value_or(Points{});
    }
    return best_of(fight, fight.board.all, lasts).value_or(Points{});
}

Points firmest_defence(Prover& prover, const Fight& fight) {
    const auto firmness = [&](const Fight& next, Points /*move*/) -> std::optional<int> {
        if (prover.forces(next)) {
            return std::nullopt;
        }
        const bool settles = next.goal.lost(next.board);
        return (settles ? 1 : 0) + (prover.forces(next.within(next.goal.moves + 1)) ? 0 : 1);
    };
    const auto near = best_of(fight, surroundings(fight), firmness);
    return near ? *near : best_of(fight, fight.board.all, firmness).value_or(Points{});
}

} // namespace

std::optional<Points> next_move(Prover& prover, const Fight& fight) {
    if (fight.over()) {
        return std::nullopt;
    }
    const bool forced = prover.forces(fight);
    if (!fight.doer_to_play()) {
        return forced ? longest_resistance(prover, fight) : firmest_defence(prover, fight);
    }
    if (forced) {
        return quickest_win(prover, fight);
    }
    return fight.goal.moves > 1 ? hardest_threat(prover, fight) : std::nullopt;
}

} // namespace tlg::tsumego
