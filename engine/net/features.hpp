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

/// The features of each point, from the side to play. Turning or mirroring the board, or swapping its floors or its
/// colours, changes no point's.
class PointFeatures {
public:
    /// All are of the same board. Keeps its memory from one position to the next.
    void describe(const PlayoutBoard& board, const Census& census, const EyeSpaces& spaces, const Groups& groups);

    std::span<const Features> all() const { return features_; }

private:
    /// What one side has beside an empty point.
    struct Beside {
        std::uint8_t chains = 0;
        std::uint8_t groups = 0;
        /// The fewest and the most liberties among those chains, up to a limit.
        std::uint8_t weakest = 0;
        std::uint8_t strongest = 0;
        /// Of the group that has most at stake, as one number.
        std::uint32_t rank = 0;
    };

    void describe_places(const PlayoutBoard& board, const EyeSpaces& spaces);
    void describe_stones(const PlayoutBoard& board, const Census& census, const Groups& groups);
    void look_beside(const PlayoutBoard& board, const Census& census, const Groups& groups);
    void describe_empties(const PlayoutBoard& board, const Census& census);

    const Grid* grid_ = nullptr;
    Ladders ladders_;
    std::vector<Features> features_;
    /// What the stones of each chain have in common, and each group's Beside::rank.
    std::vector<std::array<Feature, 8>> of_chains_;
    std::vector<std::uint32_t> ranks_;
    /// For each point, the side to play and then the other.
    std::vector<std::array<Beside, 2>> beside_;
};

} // namespace tlg
