#pragma once

#include "net/groups.hpp"

namespace tlg {

/// One fact about a point, as a row of the network's embedding. Renumbering any calls for new weights.
using Feature = std::uint16_t;

inline constexpr std::size_t features_per_point = 12;
using Features = std::array<Feature, features_per_point>;

/// How many different features there are. The first shape_count are the stones on 3×3 points, most of them rare.
inline constexpr std::size_t shape_count = 3321;
inline constexpr std::size_t feature_count = shape_count + 2880;

/// A position as the network is told of it, from the side to play. Turning or mirroring the board, or swapping its
/// floors or its colours, changes no point's features.
class Inputs {
public:
    /// Keeps its memory from one position to the next.
    void describe(const PlayoutBoard& board);

    const Grid& grid() const { return *grid_; }
    std::span<const Features> features() const { return features_; }

    /// A stone, and another that stands for all that it is pooled with.
    struct Member {
        Spot stone;
        Spot head;
    };
    /// Every stone but the heads. The blocks take turns to pool chains and groups.
    std::span<const Member> members(std::size_t block) const { return members_[block % 2]; }

private:
    void list_members(const PlayoutBoard& board);

    const Grid* grid_ = nullptr;
    Census census_;
    Groups groups_;
    std::vector<Features> features_;
    std::array<std::vector<Member>, 2> members_;
};

} // namespace tlg
