#pragma once

#include "solver/benson.hpp"

#include <algorithm>
#include <limits>

namespace tlg {

enum class GoalKind : std::uint8_t {
    /// Capture any of the marked stones.
    capture,
    /// Make one group of them.
    connect,
    /// Make them pass Benson's test.
    live,
    /// Make territory of the marked points.
    enclose,
};

inline constexpr int unlimited_moves = std::numeric_limits<std::int16_t>::max();

/// Something that one side, the doer, sets out to do, and the other to prevent.
template <class Set>
struct BasicGoal {
    using Kind = GoalKind;

    /// What can be said without reading.
    struct Estimate {
        /// The doer needs this many moves even if the other side never plays again.
        int fewest_moves = 1;
        /// Where the fight is hottest: liberties, or the shortest ways to connect.
        Set vital;
        /// With no more moves than the fewest, each must be on a vital point.
        bool binding = false;
    };

    Kind kind = Kind::capture;
    Side doer = Side::yin;
    Set marked{};
    /// How many moves the doer has.
    int moves = unlimited_moves;
    /// Stones of the doer's that must not be captured first.
    Set guarded{};
    /// Where each side may not play.
    BySide<Set> barred{};

    bool limited() const { return moves != unlimited_moves; }
    /// Whose the marked stones or points are.
    Side owner() const { return kind == Kind::capture ? opponent(doer) : doer; }

    bool reached(const Stones<Set>& stones) const {
        switch (kind) {
        case Kind::capture: return !stones.of[owner()].covers(marked);
        case Kind::connect: return stones.groups_at(doer, Set{*marked.begin()}).covers(marked);
        case Kind::live: return unconditionally_alive(stones, doer).covers(marked);
        case Kind::enclose: break;
        }
        return !lost(stones) && !flood(marked, stones.all - stones.of[doer]).meets(stones.of[opponent(doer)]);
    }

    /// It never can be reached, because stones or points that it needs are gone.
    bool lost(const Stones<Set>& stones) const {
        if (kind == Kind::enclose) {
            return !stones.empty().covers(marked);
        }
        return !stones.of[doer].covers(kind == Kind::capture ? guarded : marked);
    }

    /// For a goal that is neither reached nor lost, with `left` in place of its own moves.
    Estimate estimate(const Stones<Set>& stones, int left) const {
        switch (kind) {
        case Kind::capture: return estimate_capture(stones);
        case Kind::connect: return estimate_connection(stones, left);
        case Kind::live: return {1, stones.liberties(stones.groups_at(doer, marked)), false};
        case Kind::enclose: break;
        }
        return {1, stones.liberties(marked) - marked, false};
    }

private:
    /// No way to connect is followed for more moves than this.
    static constexpr std::size_t longest_way = 8;
    using Waves = std::array<Set, longest_way + 1>;

    Estimate estimate_capture(const Stones<Set>& stones) const {
        Estimate found{.fewest_moves = unlimited_moves, .vital = {}, .binding = true};
        for (Set rest = marked; rest.any();) {
            const Set group = stones.groups_at(owner(), Set{*rest.begin()});
            const Set liberties = stones.liberties(group);
            found.fewest_moves = std::min(found.fewest_moves, liberties.count());
            found.vital |= liberties;
            rest -= group;
        }
        return found;
    }

    /// Fills `waves` with all that `group` could take in with no move, with one, with two and so on, until it takes in
    /// `other`. Returns how many moves that was, or more than `most`.
    static std::size_t spread(const Set& group, const Set& other, const Set& own, const Set& passable, std::size_t most,
                              Waves& waves) {
        waves[0] = group;
        std::size_t count = 0;
        for (; count < most && !waves[count].meets(other); ++count) {
            const Set wider = waves[count] | (waves[count].adjacent() & passable);
            waves[count + 1] = wider | flood(wider.adjacent(), own);
        }
        return waves[count].meets(other) ? count : count + 1;
    }

    Estimate estimate_connection(const Stones<Set>& stones, int left) const {
        const Set first = stones.groups_at(doer, Set{*marked.begin()});
        const Set second = stones.groups_at(doer, marked - first);
        // The way may lead over stones that there is time to capture.
        const Set passable = stones.empty() | stones.short_of_liberties(opponent(doer), left - 1);

        const std::size_t most = std::min(static_cast<std::size_t>(left), longest_way);
        Waves out;
        Waves back;
        const std::size_t length = spread(first, second, stones.of[doer], passable, most, out);
        Estimate found{.fewest_moves = static_cast<int>(length), .vital = {}, .binding = length <= most};
        if (found.binding) {
            spread(second, first, stones.of[doer], passable, length, back);
            for (std::size_t step = 1; step <= length; ++step) {
                found.vital |= out[step] & back[length + 1 - step] & stones.empty();
            }
        }
        return found;
    }
};

using Goal = BasicGoal<Bitboard>;

} // namespace tlg
