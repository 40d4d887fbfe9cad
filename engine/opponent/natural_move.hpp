#pragma once

#include "core/random.hpp"
#include "opponent/levels.hpp"

namespace tlg {

/// What a person would play among the `open` points. Moves occur to them one by one: an atari first, and then whatever
/// looks like a move, most likely near the last one. They play the first that seems good enough, as far as they see.
std::optional<Point> natural_move(Analyser& analyser, const Situation& situation, const Analysis& analysis,
                                  Bitboard open, const Effort& effort, Random& random, const std::stop_token& stop);

} // namespace tlg
