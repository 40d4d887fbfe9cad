#pragma once

#include "net/groups.hpp"
#include "net/ladders.hpp"

namespace tlg {

/// One fact about a point, as a row of the network's embedding. Renumbering any calls for new weights.
using Feature = std::uint16_t;

inline constexpr std::size_t features_per_point = 16;
using Features = std::array<Feature, features_per_point>;

/// How many different features there are. The first shape_count are the stones on 3×3 points, most of them rare.
inline constexpr std::size_t shape_count = 3321;
inline constexpr std::size_t feature_count = shape_count + 3648;
/// Those that come before the eye spaces, the races' margins and the ladders.
inline constexpr std::size_t plain_feature_count = shape_count + 2707;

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

    /// A point of a group that is large enough to be tallied. Those groups are numbered without gaps.
    struct Part {
        Spot spot;
        std::uint16_t group;
        /// How much it counts in the group's sum.
        float share;
    };
    /// The shares of a group's stones make their mean. Those of its liberties grow with their number, up to a limit.
    std::span<const Part> stones() const { return stones_; }
    std::span<const Part> liberties() const { return liberties_; }
    /// For each of those groups its sole rival, if that is one of them too.
    std::span<const std::optional<std::uint16_t>> rivals() const { return rivals_; }

private:
    void list_members(const PlayoutBoard& board);
    void list_parts(const PlayoutBoard& board);

    const Grid* grid_ = nullptr;
    Census census_;
    EyeSpaces spaces_;
    Groups groups_;
    Ladders ladders_;
    std::vector<Features> features_;
    std::array<std::vector<Member>, 2> members_;
    std::vector<std::optional<std::uint16_t>> numbers_;
    std::vector<Part> stones_;
    std::vector<Part> liberties_;
    std::vector<std::optional<std::uint16_t>> rivals_;
};

} // namespace tlg
