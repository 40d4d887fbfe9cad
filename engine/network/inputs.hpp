#pragma once

#include "network/census.hpp"

namespace tlg {

/// One fact about a point, as a row of the network's embedding. Renumbering any calls for new weights.
using Feature = std::uint16_t;

inline constexpr std::size_t features_per_point = 10;
using Features = std::array<Feature, features_per_point>;

/// How many different features there are. The first shape_count are the stones on 3×3 points, most of them rare.
inline constexpr std::size_t shape_count = 3321;
inline constexpr std::size_t feature_count = shape_count + 1600;

/// A position as the network is told of it, from the side to play. Turning or mirroring the board, or swapping its
/// floors or its colours, changes no point's features.
class Inputs {
public:
    /// Keeps its memory from one position to the next.
    void describe(const PlayoutBoard& board);

    const Grid& grid() const { return *grid_; }
    std::span<const Features> features() const { return features_; }

    /// A stone, and another that stands for its chain.
    struct Member {
        Spot stone;
        Spot head;
    };
    /// Every stone but the heads.
    std::span<const Member> members() const { return members_; }

private:
    const Grid* grid_ = nullptr;
    Census census_;
    std::vector<Features> features_;
    std::vector<Member> members_;
};

} // namespace tlg
