#pragma once

#include "game/game.hpp"
#include "search/analyser.hpp"

/// Playing out what is left of a game for the players.
namespace tlg {

/// Leaves the count, has the sides take the `neutral` points in turn, and passes twice. A point whose filling would
/// start a fight, by putting a living group in atari, is left to the players.
void fill_neutral_points(Game& game, const Bitboard& neutral);

/// A quick, sound move for the side to play, which never resigns. It passes only where the count would call the game
/// finished, or where not even a dead stone is left to take.
std::optional<Point> finishing_move(Analyser& analyser, const Situation& situation, const std::stop_token& stop = {});

} // namespace tlg
