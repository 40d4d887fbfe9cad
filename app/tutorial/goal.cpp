#include "tutorial/goal.hpp"

#include "solver/benson.hpp"

#include <algorithm>
#include <limits>

namespace tlg {
namespace {

Side owner_of(const Goal& goal) {
    return goal.kind == Goal::Kind::capture ? opponent(goal.doer) : goal.doer;
}

/// The empty points from the nearest to the stones outwards, and among equals those with most room first.
std::vector<Point> nearest_first(const Board& board, const Goal& goal) {
    const Bitboard empty = board.empty_points();
    const auto room = [&](Point point) { return board.liberties(Bitboard{point}).count(); };
    std::vector<Point> points;
    Bitboard reached = flood(goal.stones, board.stones(owner_of(goal))) | goal.stones;
    for (Bitboard ring = reached; ring.any(); reached |= ring) {
        const auto first = std::ssize(points);
        for (const Point point : ring& empty) {
            points.push_back(point);
        }
        std::ranges::stable_sort(points.begin() + first, points.end(), std::greater{}, room);
        ring = (ring.adjacent() & board.geometry().points()) - reached;
    }
    return points;
}

/// Whether the doer is short of moves even if the other side never plays again.
bool out_of_reach(const Board& board, const Goal& goal) {
    if (goal.kind == Goal::Kind::capture) {
        // A move takes at most one liberty from a group.
        bool far = true;
        for_each_region(flood(goal.stones, board.stones(owner_of(goal))),
                        [&](const Bitboard& group) { far = far && board.liberties(group).count() > goal.moves; });
        return far;
    }
    return goal.moves == 0;
}

/// How many moves the doer needs with `side` to play, or one more than it has.
int moves_needed(Game& game, const Goal& goal, Side side) {
    int moves = 0;
    while (moves <= goal.moves && !can_force(game, goal.within(moves), side)) {
        ++moves;
    }
    return moves;
}

} // namespace

bool Goal::reached(const Board& board) const {
    switch (kind) {
    case Kind::capture: return (stones - board.stones(opponent(doer))).any();
    case Kind::connect: return (stones - flood(Bitboard{*stones.begin()}, board.stones(doer))).none();
    case Kind::live: break;
    }
    return (stones - unconditionally_alive(board, doer)).none();
}

bool Goal::lost(const Board& board) const {
    return kind != Kind::capture && (stones - board.stones(doer)).any();
}

bool can_force(Game& game, const Goal& goal, Side side) { // NOLINT(misc-no-recursion): twice as deep as goal.moves
    if (goal.reached(game.board())) {
        return true;
    }
    if (goal.lost(game.board()) || out_of_reach(game.board(), goal)) {
        return false;
    }
    const bool doing = side == goal.doer;
    const Goal rest = goal.within(goal.moves - (doing ? 1 : 0));
    for (const Point point : nearest_first(game.board(), goal)) {
        if (game.play({side, point})) {
            const bool forced = can_force(game, rest, opponent(side));
            game.undo();
            if (forced == doing) {
                return doing;
            }
        }
    }
    return !doing && can_force(game, goal, goal.doer);
}

std::optional<Point> best_move(Game game, const Goal& goal, Side side) {
    const bool doing = side == goal.doer;
    // The defender looks a move further, so that it still tries when the doer has run out of moves.
    const Goal rest = goal.within(goal.moves + (doing ? -1 : 1));
    std::optional<Point> best;
    int best_merit = std::numeric_limits<int>::min();
    for (const Point point : nearest_first(game.board(), goal)) {
        if (best_merit < (doing ? 0 : rest.moves + 1) && game.play({side, point})) {
            const int merit = moves_needed(game, rest, opponent(side)) * (doing ? -1 : 1);
            game.undo();
            best = merit > best_merit ? point : best;
            best_merit = std::max(merit, best_merit);
        }
    }
    return best;
}

std::optional<Point> threat(Game game, const Goal& goal) {
    for (const Point point : nearest_first(game.board(), goal)) {
        if (goal.moves > 1 && game.play({goal.doer, point})) {
            // A stone that is simply taken is no try worth showing.
            if (!game.board().in_atari().contains(point) && can_force(game, goal.within(goal.moves - 1), goal.doer)) {
                return point;
            }
            game.undo();
        }
    }
    return std::nullopt;
}

} // namespace tlg
