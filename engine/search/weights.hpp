#pragma once

#include "search/features.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace tlg {

/// How much each feature speaks for a move. A move's chance of being best goes with e to the sum of its weights.
class Weights {
public:
    /// A weight of 1, in the whole numbers that are stored.
    static constexpr float unit = 24;

    /// Stands for its symmetric features too.
    struct Entry {
        Feature feature;
        std::int8_t weight;
    };

    explicit Weights(std::span<const Entry> entries = {});

    /// What `twolayergo-cli train` made of the engine's own games.
    static const Weights& built_in(int floors);

    float of(const Features& features) const;

    /// How much a playout likes a stone on `cell`, which goes by its diagonals alone. An ordinary move has about 1.
    float appeal(const PlayoutBoard& board, Cell cell) const {
        return appeals_[static_cast<std::uint8_t>(weights_[code_at<with_diagonals>(board, cell)])];
    }

private:
    std::vector<std::int8_t> weights_;
    /// By a weight's bits.
    std::array<float, 256> appeals_{};
};

} // namespace tlg
