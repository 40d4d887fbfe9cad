#include "tsumego/prover.hpp"

#include <algorithm>
#include <cassert>

namespace tlg::tsumego {
namespace {

constexpr std::size_t table_size = 1U << 16U;
/// Up to this many moves, looking for a quicker win first saves more than it costs.
constexpr int short_fight = 6;

std::uint64_t hash_of(const Goal& goal) {
    const std::uint64_t who_does_what = 2 * static_cast<std::uint64_t>(goal.kind) + (goal.doer == Side::yin ? 1 : 2);
    std::uint64_t hash = Points{}.hash(who_does_what);
    for (const Points part : {goal.marked, goal.guarded, goal.barred[Side::yin], goal.barred[Side::yang]}) {
        hash = part.hash(hash);
    }
    return hash;
}

std::uint64_t hash_of(const SmallBoard& board, std::uint64_t so_far) {
    const Points yin = board.stones[Side::yin] | board.ko;
    const Points yang = board.stones[Side::yang] | board.ko;
    return yin.hash(yang.hash(board.all.hash(board.to_play == Side::yin ? so_far : ~so_far)));
}

} // namespace

Points roomiest(const SmallBoard& board, Points moves) {
    Points best;
    int most = -1;
    for (const Points move : moves) {
        if (const int room = board.liberties(move).count(); room > most) {
            most = room;
            best = move;
        }
    }
    return best;
}

Prover::Prover(std::stop_token stop) : stop_{std::move(stop)}, table_(table_size) {}

bool Prover::forces(const Fight& fight) {
    assert(fight.goal.moves >= 0 && fight.goal.moves <= most_moves);
    goal_ = fight.goal;
    goal_key_ = hash_of(goal_);
    return search(fight.board, goal_.moves);
}

int Prover::moves_needed(const Fight& fight) {
    int moves = 0;
    while (moves <= fight.goal.moves && !forces(fight.within(moves))) {
        ++moves;
    }
    return moves;
}

Points Prover::winning_moves(const Fight& fight) {
    Points winning;
    for (const Points move : fight.choices()) {
        if (const auto next = fight.after(move); next && wins(fight.board.to_play, *next)) {
            winning |= move;
        }
    }
    return winning;
}

void Prover::allow(std::uint64_t positions) {
    limit_ = positions_ + positions;
    gave_up_ = false;
}

bool Prover::search(const SmallBoard& board, int moves) { // NOLINT(misc-no-recursion): twice as deep as `moves`
    gave_up_ = gave_up_ || ++positions_ > limit_ || stop_.stop_requested();
    if (gave_up_ || goal_.lost(board)) {
        return false;
    }
    if (const bool reached = goal_.reached(board); reached || moves == 0) {
        return reached;
    }
    const Estimate guess = estimate(goal_, board, moves);
    if (guess.fewest_moves > moves) {
        return false;
    }

    const std::uint64_t key = hash_of(board, goal_key_);
    Entry& slot = table_[key % table_size];
    Entry known = slot.key == key ? slot : Entry{.key = key, .best = {}};
    if (moves >= known.enough || moves <= known.too_few) {
        return moves >= known.enough;
    }
    const bool doing = board.to_play == goal_.doer;
    if (doing && moves > guess.fewest_moves && moves <= short_fight && search(board, moves - 1)) {
        return true;
    }
    if (doing && moves > short_fight && goal_.kind == Goal::Kind::capture &&
        goal_.marked.meets(board.alive(opponent(goal_.doer)))) {
        return false;
    }

    const auto move = winning_move(board, moves, guess, known.best);
    const bool forced = move.has_value() == doing;
    if (!gave_up_) {
        (forced ? known.enough : known.too_few) = moves;
        known.best = move.value_or(known.best);
        slot = known;
    }
    return forced;
}

// NOLINTNEXTLINE(misc-no-recursion): with search()
std::optional<Points> Prover::winning_move(const SmallBoard& board, int moves, const Estimate& guess,
                                           Points remembered) {
    const Side side = board.to_play;
    const bool doing = side == goal_.doer;
    Points& killer = killers_[static_cast<std::size_t>(moves)][side];
    Points left = worth_trying(board, moves, guess);

    const Points near = (guess.vital | goal_.marked).grown();
    for (const Points tier : {remembered, killer & guess.vital, guess.vital, killer, near, near.grown(), board.all}) {
        while (tier.meets(left) && !gave_up_) {
            const Points move = tier == guess.vital ? roomiest(board, tier & left) : (tier & left).first();
            left -= move;
            if (const auto next = board.after(move); next && search(*next, doing ? moves - 1 : moves) == doing) {
                killer = move;
                return move;
            }
        }
    }
    // A pass cannot help the doer, since the defender could pass too.
    return !doing && !search(board.after_pass(), moves) ? std::optional{Points{}} : std::nullopt;
}

Points Prover::worth_trying(const SmallBoard& board, int moves, const Estimate& guess) const {
    const Points open = board.empty() - goal_.barred[board.to_play];
    if (board.to_play == goal_.doer) {
        return guess.binding && guess.fewest_moves == moves ? open & guess.vital : open;
    }
    if (goal_.kind == Goal::Kind::capture && guess.fewest_moves == 1 && !guess.vital.meets(goal_.barred[goal_.doer])) {
        // A group in atari is lost unless it runs or something is captured.
        return open & (guess.vital | board.liberties(board.short_of_liberties(goal_.doer, board.all, 1)));
    }
    return open;
}

} // namespace tlg::tsumego
