#pragma once

#include "search/analyser.hpp"
#include "search/life_and_death.hpp"

/// Whether a game is over. The levels, the hints and the coach all ask here, and the marks have the last word.
namespace tlg {

/// The points that `judgement` leaves open and that the side to play can take without throwing stones away.
/// With `cleanup`, those that capture the opponent's dead stones count too.
Bitboard playable_open_points(const Situation& situation, const Judgement& judgement, bool cleanup = false);

/// Where the side to play still has something to gain or to save. With none, it is time to pass.
/// It is quick until the borders are closed, and then takes as long as the marks, which are given `seconds`.
Bitboard left_to_play(Analyser& analyser, const Situation& situation, const std::stop_token& stop = {},
                      bool cleanup = false, double seconds = Budget{}.seconds);

/// The one of `points` that `analysis` likes best. There is at least one.
Point best_among(const Analysis& analysis, const Bitboard& points);

} // namespace tlg
