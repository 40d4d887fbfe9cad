#pragma once

#include "net/network.hpp"
#include "train/kept_game.hpp"

namespace tlg {

/// A position from a kept game, and what the network should say of it.
struct Example {
    PlayoutBoard board;
    /// They lie in the game. What they leave over is for all the other moves together, so none teach nothing.
    std::span<const Share> shares{};
    /// Who ends with each point of the Grid, from 1 for the side to play.
    std::vector<float> owners{};
    /// That side's area less the other's when the game ended.
    float final_lead = 0;
};

/// The position before a `turn` of `game`. Its owners are by TD(λ): they are what `network` makes of the game some
/// turns later, so an old game teaches as much as today's network can see in it.
Example example_from(const KeptGame& game, std::size_t turn, const Network& network, Network::Scratch& scratch,
                     Random& random);

} // namespace tlg
