#pragma once

#include "net/network.hpp"
#include "train/kept_game.hpp"

namespace tlg {

/// Has `network` play a game against itself, with `visits` for each move that it reads, until every point has its
/// owner. Both sides play for as many points as they can get, so there is no komi. If something in the game took the
/// network by surprise, a second game goes on from shortly before that.
std::vector<KeptGame> self_play(const Network& network, Geometry geometry, int visits, Random random);

} // namespace tlg
