#pragma once

#include "net/network.hpp"
#include "train/example.hpp"

namespace tlg {

/// Has `network` play one game against itself, with `visits` for a move, until every point has its owner.
/// Both sides play for as many points as they can get, so there is no komi.
std::vector<Example> self_play(const Network& network, Geometry geometry, int visits, Random random);

} // namespace tlg
