#pragma once

#include "search/analyser.hpp"
#include "status/status.hpp"

/// Whether a game is over. The levels, the hints and the coach all ask here, and the referee has the last word.
namespace tlg {

/// The points that `judgement` leaves open and that the side to play can take without throwing stones away.
/// With `cleanup`, those that capture the opponent's dead stones count too.
Bitboard playable_open_points(const Situation& situation, const Judgement& judgement, bool cleanup = false);

/// The move with which the side to play is proved to win a fight that decides the game, or that is well worth the
/// points to be had elsewhere. `intended` is kept if it does that too.
std::optional<Point> decisive_move(const Situation& situation, const Judgement& judgement, int worth_elsewhere = 0,
                                   std::optional<Point> intended = {});

/// The first move of a proved capture of one of the opponent's dead groups `among` these stones.
std::optional<Point> capturing_move(const Situation& situation, const Judgement& judgement, const Bitboard& among);

/// The opponent's dead stones that look alive, or as if in a seki, if the side to play wins only because they are not.
/// Nobody should have to take its word for that.
Bitboard disputable_kills(const Situation& situation, const Judgement& judgement, const Judgement& by_eye);

/// Where the side to play still has something to gain or to save. With none, it is time to pass.
/// It is quick until the borders are closed, and then takes as long as the count.
Bitboard left_to_play(Analyser& analyser, const Situation& situation, const std::stop_token& stop = {},
                      bool cleanup = false);

/// On the smallest boards the marks can see after a few stones that one side will live nowhere. A person cannot, so
/// the game goes on until that side passes or half of the board is full.
bool is_decided_too_early(const Situation& situation, const Judgement& marks);

} // namespace tlg
