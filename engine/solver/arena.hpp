#pragma once

#include "solver/fight.hpp"

namespace tlg {

/// Who can lift a ban on repeating by a move outside the region. Only with `opponent` is a win a proof.
enum class KoThreats : std::uint8_t { opponent, nobody };

/// A Fight that is confined to a region, under rules by which a win for one side, the prover, is a win on the whole
/// board.
///
/// The prover plays only in the region. Its opponent may also play elsewhere, and each such move is taken to fill an
/// outside liberty of every group of the prover's at once. If that leaves one that touches the region with none, the
/// proof has failed. The opponent's groups with a liberty outside cannot be captured, and only the simple ko binds it.
/// Where the region is the whole board these are the real rules, and a win for either side stands.
template <class Set>
class Arena {
public:
    struct State {
        Stones<Set> stones;
        /// The groups that have a liberty outside the region.
        BySide<Set> anchored{};
        Side to_play = Side::yin;
        int moves_left = 0;
        /// How often the prover's opponent has played outside.
        int moves_outside = 0;
        bool wall_broken = false;
        /// Where the side to play would retake a ko.
        std::optional<Point> ko{};
        std::uint64_t board_hash = 0;
        /// The state before this one, or null if the last stone can never leave the board, so that none of them can
        /// come back. `past` sums the hashes of those that can: states are the same only if their bans are.
        const State* before = nullptr;
        std::uint64_t past = 0;

        std::uint64_t key() const {
            const int turn = (moves_outside * (unlimited_moves + 1) + moves_left) * 2 + static_cast<int>(to_play);
            return (ko ? Set{*ko} : Set{}).hash(Set{}.hash(board_hash + static_cast<std::uint64_t>(turn)) ^ past);
        }
    };

    Arena(const Fight& fight, const Bitboard& region, Side prover, KoThreats threats);

    const State& root() const { return root_; }
    const BasicGoal<Set>& goal() const { return goal_; }
    const Set& outside() const { return outside_; }
    bool whole() const { return outside_.none(); }

    /// Who has won, if that shows without a move.
    std::optional<Side> winner(const State& state) const;
    /// Whether the doer captures just by filling liberties, whatever the answers.
    bool wins_by_filling(const State& state) const;

    /// The stones that the side to play need try. Some may be illegal.
    Set choices(const State& state, const typename BasicGoal<Set>::Estimate& estimate) const;
    /// A pass stands for a move outside too.
    bool may_pass(const State& state) const;
    /// None if the move is illegal. The result points to `state`.
    std::optional<State> after(const State& state, std::optional<Point> move) const;

private:
    void recall(const Fight& fight, const Set& area);
    bool is_wall_broken(const State& state) const;
    bool repeats(const State& state) const;
    Set unconditionally_safe(const State& state, Side side) const;
    Set one_of_each_kind(const State& state, Set points) const;

    BasicGoal<Set> goal_;
    Side prover_;
    Set outside_;
    bool has_threats_;
    State root_;
    /// The prover's groups that live by eyes outside, and those that nothing in the region touches.
    Set safe_;
    Set remote_;
    /// The space outside that is open to the region, where the opponent may have played: no eye of the prover's.
    Set spoiled_;
    bool counts_moves_outside_ = false;
    /// The hashes of the game's earlier boards that play in the region could bring back.
    std::vector<std::uint64_t> banned_;
    /// Where a stone of the doer's might bring one of them back, even as it captures or joins the wall.
    Set haunted_;
};

template <class Set>
Arena<Set>::Arena(const Fight& fight, const Bitboard& region, Side prover, KoThreats threats)
    : goal_{fight.goal.kind,         fight.goal.doer,
            Set{fight.goal.marked},  fight.goal.moves,
            Set{fight.goal.guarded}, {Set{fight.goal.barred[Side::yin]}, Set{fight.goal.barred[Side::yang]}}},
      prover_{prover},
      outside_{fight.board.empty_points() - region},
      has_threats_{threats == KoThreats::opponent && !whole()},
      root_{.stones = Stones<Set>{fight.board}, .to_play = fight.to_play, .moves_left = goal_.moves} {
    const Stones<Set>& stones = root_.stones;
    root_.board_hash = stones.hash();
    for (const Side side : both_sides) {
        root_.anchored[side] = stones.groups_at(side, outside_.adjacent());
    }
    const Set area = stones.all - outside_ - root_.anchored[Side::yin] - root_.anchored[Side::yang];
    recall(fight, area);
    if (whole()) {
        return;
    }
    const Set& wall = root_.anchored[prover];
    safe_ = unconditionally_alive(stones, prover, {}, area);
    remote_ = wall - flood(area.adjacent() | goal_.marked | goal_.guarded, wall);
    spoiled_ = flood(area, stones.all - wall) - area;
    counts_moves_outside_ = (wall - safe_ - remote_).any() || area.adjacent().meets(outside_);
    if (prover != goal_.doer && !goal_.limited()) {
        root_.moves_outside = outside_.count();
        counts_moves_outside_ = false;
        root_.wall_broken = is_wall_broken(root_);
    }
}

template <class Set>
void Arena<Set>::recall(const Fight& fight, const Set& area) {
    const Stones<Set>& now = root_.stones;
    const Set target = now.groups_at(goal_.owner(), goal_.marked);
    const Bitboard fixed{now.all - area};
    const auto differs_outside = [&](const Board& board) {
        return std::ranges::any_of(
            both_sides, [&](Side side) { return (board.stones(side) ^ fight.board.stones(side)).meets(fixed); });
    };
    for (const Board& board : fight.earlier) {
        if (differs_outside(board)) {
            continue;
        }
        const Stones<Set> then{board};
        banned_.push_back(then.hash());
        if (!then.of[goal_.owner()].covers(goal_.marked)) {
            haunted_ |= then.of[goal_.doer] & area;
        } else if (then.of[goal_.owner()].covers(target)) {
            haunted_ |= then.of[goal_.doer] - now.of[goal_.doer];
        }
    }
    if (!fight.earlier.empty()) {
        const Bitboard taken = fight.earlier.back().stones(fight.to_play) - fight.board.stones();
        if (taken.count() == 1) {
            Board retaken = fight.board;
            retaken.place(fight.to_play, *taken.begin());
            root_.ko = retaken == fight.earlier.back() ? std::optional{*taken.begin()} : std::nullopt;
        }
    }
}

template <class Set>
std::optional<Side> Arena<Set>::winner(const State& state) const {
    // Below this many moves, Benson's test costs more than the reading that it saves.
    constexpr int long_fight = 7;
    const Side doer = goal_.doer;
    if (state.wall_broken) {
        return opponent(prover_);
    }
    if (goal_.kind == GoalKind::live ? unconditionally_safe(state, doer).covers(goal_.marked)
                                     : goal_.reached(state.stones)) {
        return doer;
    }
    if (goal_.lost(state.stones) || state.moves_left == 0) {
        return opponent(doer);
    }
    const int head_start = doer == prover_ ? 0 : state.moves_outside;
    if (goal_.limited() &&
        goal_.estimate(state.stones, state.moves_left).fewest_moves > state.moves_left + head_start) {
        return opponent(doer);
    }
    const bool safe = goal_.kind == GoalKind::capture && state.moves_left >= long_fight &&
                      unconditionally_safe(state, opponent(doer)).covers(goal_.marked);
    return safe ? std::optional{opponent(doer)} : std::nullopt;
}

template <class Set>
Set Arena<Set>::unconditionally_safe(const State& state, Side side) const {
    if (side != prover_) {
        return unconditionally_alive(state.stones, side, state.anchored[side], outside_);
    }
    return unconditionally_alive(state.stones, side, state.stones.groups_at(side, safe_), spoiled_);
}

// A stone beside the wall stays for good. So if the prey has room for one eye at most, it is captured once every other
// point is filled, and the wall need only last that long. This is what makes a long race a short search.
template <class Set>
bool Arena<Set>::wins_by_filling(const State& state) const {
    if (whole() || goal_.kind != GoalKind::capture || goal_.doer != prover_ || haunted_.any() ||
        (goal_.guarded | goal_.barred[prover_]).any()) {
        return false;
    }
    const Stones<Set>& stones = state.stones;
    const Set& wall = state.anchored[prover_];
    const Set pocket = flood(goal_.marked, stones.all - wall - outside_);
    const Set room = pocket - stones.groups_at(goal_.owner(), goal_.marked);
    if (pocket.adjacent().meets(outside_) || (room - wall.adjacent()).count() > 1 || room.count() > state.moves_left) {
        return false;
    }
    const int blows = state.moves_outside + room.count() - (state.to_play == prover_ ? 1 : 0);
    bool stands = true;
    for_each_region(flood(pocket.adjacent(), wall), [&](const Set& part) {
        stands = stands && (part.meets(safe_) || (part.adjacent() & outside_).count() > blows);
    });
    return stands;
}

template <class Set>
Set Arena<Set>::choices(const State& state, const typename BasicGoal<Set>::Estimate& estimate) const {
    const Stones<Set>& stones = state.stones;
    const Side doer = goal_.doer;
    const Set open = stones.empty() - outside_ - goal_.barred[state.to_play];
    if (state.to_play == doer && whole() && estimate.binding && estimate.fewest_moves == state.moves_left) {
        return open & estimate.vital;
    }
    // A group in atari is lost unless it runs, or something is captured.
    if (state.to_play != doer && goal_.kind == GoalKind::capture && estimate.fewest_moves == 1 &&
        !estimate.vital.meets(goal_.barred[doer] | haunted_ | outside_)) {
        const Set prey = stones.short_of_liberties(doer, 1) | state.anchored[doer];
        return one_of_each_kind(state, open & (estimate.vital | prey.adjacent()));
    }
    return one_of_each_kind(state, open);
}

/// Liberties are interchangeable if they lie between the same groups, none of which can be captured in the region
/// without ending the fight. This keeps one of each kind.
template <class Set>
Set Arena<Set>::one_of_each_kind(const State& state, Set points) const {
    const Stones<Set>& stones = state.stones;
    if (whole() || haunted_.any()) {
        return points;
    }
    const Set lasting =
        state.anchored[Side::yin] | state.anchored[Side::yang] | stones.groups_at(goal_.owner(), goal_.marked);
    const Set lone = points - (stones.all - lasting).adjacent();
    if (lone.count() < 2) {
        return points;
    }
    std::vector<Set> reaches;
    for (const Side side : both_sides) {
        for_each_region(stones.groups_at(side, lone.adjacent()),
                        [&](const Set& group) { reaches.push_back(group.adjacent()); });
    }
    for (Set rest = lone; rest.any();) {
        const Point first = *rest.begin();
        Set alike = rest;
        for (const Set& reach : reaches) {
            alike = reach.contains(first) ? alike & reach : alike - reach;
        }
        points -= alike - Set{first};
        rest -= alike;
    }
    return points;
}

template <class Set>
bool Arena<Set>::may_pass(const State& state) const {
    // A real pass cannot help the doer, since the other side would pass too.
    const bool gains_outside = (goal_.limited() && !whole()) || (has_threats_ && state.ko);
    return state.to_play != goal_.doer || (state.to_play != prover_ && gains_outside);
}

template <class Set>
auto Arena<Set>::after(const State& state, std::optional<Point> move) const -> std::optional<State> {
    const Side side = state.to_play;
    const Side enemy = opponent(side);
    State next = state;
    next.to_play = enemy;
    next.moves_left -= side == goal_.doer && goal_.limited() ? 1 : 0;
    next.ko.reset();
    next.before = &state;
    if (!move) {
        next.moves_outside += side != prover_ && counts_moves_outside_ ? 1 : 0;
        next.wall_broken = is_wall_broken(next);
        return next;
    }

    Stones<Set>& stones = next.stones;
    const Set stone{*move};
    const Set around = stone.adjacent();
    stones.of[side] |= stone;
    if (side != prover_ && is_wall_broken(next)) {
        next.wall_broken = true;
        return next;
    }
    const Set captured = smothered(stones.of[enemy], stones.empty(), around);
    stones.of[enemy] -= captured;
    next.board_hash = stones.hash();
    const bool bound_by_all = side == prover_ || !has_threats_;
    if (move == state.ko || smothered(stones.of[side], stones.empty(), stone).any() ||
        (bound_by_all && repeats(next))) {
        return std::nullopt;
    }
    if (captured.any() && !around.meets(stones.of[side]) && stones.liberties(stone) == captured &&
        captured.count() == 1) {
        next.ko = *captured.begin();
    }

    const Set group = flood(stone, stones.of[side] - next.anchored[side]);
    const bool anchors = group.adjacent().meets(outside_ | next.anchored[side]);
    next.anchored[side] |= anchors ? group : Set{};
    const bool lasts = anchors || group.meets(goal_.marked | goal_.guarded);
    next.before = lasts ? nullptr : &state;
    next.past = lasts ? 0 : state.past + state.board_hash;
    next.wall_broken = side == prover_ && is_wall_broken(next);
    return next;
}

template <class Set>
bool Arena<Set>::is_wall_broken(const State& state) const {
    if (state.moves_outside == 0) {
        return false;
    }
    const Set wall = state.anchored[prover_] - remote_ - safe_;
    bool broken = false;
    for_each_region(smothered(wall, (state.stones.empty() - outside_) | safe_, wall), [&](const Set& part) {
        broken = broken || (part.adjacent() & outside_).count() <= state.moves_outside;
    });
    return broken;
}

template <class Set>
bool Arena<Set>::repeats(const State& state) const {
    for (const State* earlier = state.before; earlier != nullptr; earlier = earlier->before) {
        if (earlier->board_hash == state.board_hash) {
            return true;
        }
    }
    return std::ranges::count(banned_, state.board_hash) > 0;
}

} // namespace tlg
