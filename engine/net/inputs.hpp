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

    /// Some of a group's points, and how much each counts in their sum.
    struct Part {
        std::vector<Spot> spots;
        float share = 0;
    };
    /// A group that is large enough to be tallied.
    struct Tallied {
        /// Their shares make their mean.
        Part stones;
        /// Their shares grow with their number, up to a limit.
        Part liberties;
        /// Its sole rival, if that is tallied too.
        std::optional<std::size_t> rival;
    };
    std::span<const Tallied> tallied() const { return std::span{tallied_}.first(tallied_count_); }

private:
    void list_members(const PlayoutBoard& board);
    void list_tallied();

    const Grid* grid_ = nullptr;
    Census census_;
    EyeSpaces spaces_;
    Groups groups_;
    PointFeatures features_;
    std::array<PointList<Member>, 2> members_;

    /// Those past the count only keep their memory.
    std::vector<Tallied> tallied_;
    std::size_t tallied_count_ = 0;
    /// For each of the Groups, its place among those.
    std::vector<std::optional<std::size_t>> places_;
};

} // namespace tlg
