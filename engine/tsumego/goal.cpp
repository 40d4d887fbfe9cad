#include "tsumego/goal.hpp"

#include <algorithm>
#include <array>

namespace tlg::tsumego {
namespace {

/// No way to connect is followed for more moves than this.
constexpr std::size_t longest_way = 8;
using Waves = std::array<Points, longest_way + 1>;

/// All that `group` could take in with no move, with one, with two and so on, until it takes in `other`.
/// Returns how many moves that was, or more than `moves`.
std::size_t spread_to(Points other, Points group, Points own, Points passable, std::size_t moves, Waves& waves) {
    waves[0] = group;
    std::size_t count = 0;
    for (; count < moves && !waves[count].meets(other); ++count) {
        const Points wider = waves[count] | (waves[count].grown() & passable);
        waves[count + 1] = wider | flood(wider.grown(), own);
    }
    return waves[count].meets(other) ? count : count + 1;
}

Estimate estimate_connection(const Goal& goal, const SmallBoard& board, int moves) {
    const Points own = board.stones[goal.doer];
    const Points first = flood(goal.marked.first(), own);
    const Points second = flood(goal.marked - first, own);
    // The way may lead over stones that there is time to capture.
    const Points passable = board.empty() | board.short_of_liberties(opponent(goal.doer), board.all, moves - 1);

    const std::size_t most = std::min(static_cast<std::size_t>(moves), longest_way);
    Waves out;
    Waves back;
    const std::size_t length = spread_to(second, first, own, passable, most, out);
    Estimate found{.fewest_moves = static_cast<int>(length), .vital = {}, .binding = length <= most};
    if (found.binding) {
        spread_to(first, second, own, passable, length, back);
        for (std::size_t step = 1; step <= length; ++step) {
            found.vital |= out[step] & back[length + 1 - step] & board.empty();
        }
    }
    return found;
}

/// The marked points, and all that is open to them.
Points land_of(const Goal& goal, const SmallBoard& board) {
    return flood(goal.marked, board.all - board.stones[goal.doer]);
}

} // namespace

bool Goal::reached(const SmallBoard& board) const {
    switch (kind) {
    case Kind::capture: return !marked.meets(board.stones[opponent(doer)]);
    case Kind::connect: return (marked - flood(marked.first(), board.stones[doer])).none();
    case Kind::live: return (marked - board.alive(doer)).none();
    case Kind::enclose: break;
    }
    return !lost(board) && !land_of(*this, board).meets(board.stones[opponent(doer)]);
}

bool Goal::lost(const SmallBoard& board) const {
    switch (kind) {
    case Kind::capture: return (guarded - board.stones[doer]).any();
    case Kind::enclose: return (marked - board.empty()).any();
    case Kind::connect:
    case Kind::live: break;
    }
    return (marked - board.stones[doer]).any();
}

Points Goal::vital_points(const SmallBoard& board) const {
    constexpr int time_to_connect = 4;
    return reached(board) || lost(board) ? Points{} : estimate(*this, board, time_to_connect).vital;
}

Estimate estimate(const Goal& goal, const SmallBoard& board, int moves) {
    switch (goal.kind) {
    case Goal::Kind::capture: {
        const Points liberties = board.liberties(flood(goal.marked, board.stones[opponent(goal.doer)]));
        return {liberties.count(), liberties, true};
    }
    case Goal::Kind::connect: return estimate_connection(goal, board, moves);
    case Goal::Kind::live: return {1, board.liberties(flood(goal.marked, board.stones[goal.doer])), false};
    case Goal::Kind::enclose: break;
    }
    return {1, board.liberties(goal.marked) - goal.marked, false};
}

std::optional<Fight> Fight::after(Points move) const {
    const auto next = board.after(move);
    if (!next) {
        return std::nullopt;
    }
    Fight later = after_pass();
    later.board = *next;
    return later;
}

Fight Fight::after_pass() const {
    Fight later = within(doer_to_play() ? std::max(goal.moves - 1, 0) : goal.moves);
    later.board = board.after_pass();
    return later;
}

Fight Fight::within(int moves) const {
    Fight bounded = *this;
    bounded.goal.moves = moves;
    return bounded;
}

} // namespace tlg::tsumego
