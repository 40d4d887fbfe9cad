#pragma once

#include "net/features.hpp"

namespace tlg {

/// A position as the network is told of it: its features, and the points that are pooled.
class Inputs {
public:
    /// Keeps its memory from one position to the next.
    void describe(const PlayoutBoard& board);

    const Grid& grid() const { return *grid_; }
    std::span<const Features> features() const { return features_.all(); }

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
    void list_parts();

    const Grid* grid_ = nullptr;
    Census census_;
    EyeSpaces spaces_;
    Groups groups_;
    PointFeatures features_;
    std::array<PointList<Member>, 2> members_;

    /// What a group's stones and its liberties have in common as Parts.
    struct Tallied {
        bool large = false;
        std::uint16_t number = 0;
        float stone_share = 0;
        float liberty_share = 0;
    };
    std::vector<Tallied> tallied_;
    PointList<Part> stones_;
    LinkList<Part> liberties_;
    std::vector<std::optional<std::uint16_t>> rivals_;
};

} // namespace tlg
