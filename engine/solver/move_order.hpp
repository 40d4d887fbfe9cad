#pragma once

#include "solver/arena.hpp"

namespace tlg {

/// Calls `offer` with each move that need be tried, and with its cost: by how much harder than that move the others
/// must look before it is tried. The costs change only how long a search takes.
template <class Set, class Offer>
void for_each_move(const Arena<Set>& arena, const typename Arena<Set>::State& state, Offer offer) {
    struct Costs {
        int near, in_sight, far, pass, each_neighbour;
    };
    // A short fight has the whole board to choose from, and is nearly always decided at its vital points.
    constexpr Costs in_a_short_fight{40, 100, 200, 10, 2};
    constexpr Costs in_a_long_fight{0, 2, 4, 4, 0};
    constexpr int of_filling_an_eye = 10;

    const BasicGoal<Set>& goal = arena.goal();
    const Costs costs = goal.limited() ? in_a_short_fight : in_a_long_fight;
    const Stones<Set>& stones = state.stones;
    const auto estimate = goal.estimate(stones, state.moves_left);
    const Set empty = stones.empty();
    const Set near = estimate.vital.adjacent() | goal.marked.adjacent();
    const Set in_sight = near.adjacent();
    const Set eyes = empty - (stones.all - stones.of[state.to_play]).adjacent();

    for (const Point point : arena.choices(state, estimate)) {
        int cost = in_sight.contains(point) ? costs.in_sight : costs.far;
        cost = near.contains(point) ? costs.near : cost;
        cost = estimate.vital.contains(point) ? 0 : cost;
        cost += costs.each_neighbour * (5 - (Set{point}.adjacent() & empty).count());
        offer(point, cost + (eyes.contains(point) ? of_filling_an_eye : 0));
    }
    if (arena.may_pass(state)) {
        offer(std::nullopt, costs.pass);
    }
}

} // namespace tlg
