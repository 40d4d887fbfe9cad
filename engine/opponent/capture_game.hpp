#pragma once

#include "opponent/levels.hpp"

/// Playing a game that the first to take some stones wins. Points are worth nothing there, so no search for them helps.
namespace tlg {

/// What a side can take by force, with nothing but ataris, before its opponent takes anything.
struct Raid {
    Sequence line{};
    int stones = 0;
};

inline constexpr int most_ataris_in_a_row = 6;

/// The largest for `side`, to play, and of those the shortest.
Raid best_raid(const Board& board, Side side, int ataris);

/// How many more stones `side` must take to win.
int stones_needed(const Situation& situation, Side side);

/// The best move that reading ataris and playing quick games can find. The same question always gets the same answer.
std::optional<Point> best_capture_move(const Situation& situation);

/// A move at the strength of `effort`: the looser, the fewer ataris it reads, and the more threats it overlooks.
/// Among equals it goes by the priors of `analysis`.
std::optional<Point> capture_move(const Analysis& analysis, const Situation& situation, const Effort& effort,
                                  Random& random);

} // namespace tlg
