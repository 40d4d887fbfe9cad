#pragma once

#include "playout/playout_board.hpp"

#include <vector>

namespace tlg {

/// How often a search would choose one move.
struct Share {
    static constexpr float certain = 65'535;

    /// How many moves had been played.
    std::uint16_t turn = 0;
    std::uint16_t cell = no_cell;
    std::uint16_t chance = 0;

    friend bool operator==(const Share&, const Share&) = default;
};

/// A game of self-play. It has nothing of the network in it, so a network of any design can learn from it.
struct KeptGame {
    Geometry geometry{};
    /// Yin's first, and then in turn, with no_cell for a pass.
    std::vector<std::uint16_t> moves{};
    /// In order of turn, for the moves that were read or are likely. Only some turns have any.
    std::vector<Share> shares{};

    /// Those turns.
    std::vector<std::size_t> lessons() const;
    /// Whether it could have been played.
    bool sound() const;

    friend bool operator==(const KeptGame&, const KeptGame&) = default;
};

} // namespace tlg
