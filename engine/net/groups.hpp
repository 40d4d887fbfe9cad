#pragma once

#include "net/eye_spaces.hpp"

namespace tlg {

/// The chains of one position, gathered into groups that one move cannot cut. Capturing races are fought between
/// these, over more liberties than the network can count for itself.
class Groups {
public:
    struct Group {
        /// The stone that stands for it.
        Cell head = no_cell;
        Content colour = Content::empty;
        unsigned stones = 0;
        unsigned liberties = 0;
        /// Those of its liberties that no enemy stone touches.
        unsigned sheltered = 0;
        /// The worth of the spaces that it borders, and the size of the largest.
        unsigned half_eyes = 0;
        unsigned widest_eye = 0;
        /// The moves that it takes to capture it, if it never plays but inside its eyes.
        unsigned breath = 0;
        /// The largest enemy group that touches it and lacks two eyes. May be null.
        const Group* rival = nullptr;
        /// Whether no other has as good a claim to be that.
        bool sole_rival = false;
        /// The liberties that it has in common with a sole rival.
        unsigned shared = 0;

        unsigned eyes() const { return std::min(half_eyes / 2, 2U); }
    };

    /// The number of one of a group's chains.
    using Index = Census::Number;

    struct Liberty {
        std::uint16_t cell;
        Index group;
        /// Whether the group's sole rival has it too.
        bool shared;
    };

    Groups() = default;
    // The groups point at each other.
    Groups(const Groups&) = delete;
    Groups(Groups&&) = default;
    Groups& operator=(const Groups&) = delete;
    Groups& operator=(Groups&&) = default;
    ~Groups() = default;

    /// `census` and `spaces` are of the same board. Keeps its memory from one position to the next.
    void gather(const PlayoutBoard& board, const Census& census, const EyeSpaces& spaces);

    /// Those with no stones stand for nothing.
    std::span<const Group> all() const { return groups_; }
    Index index_of(const Group& group) const { return static_cast<Index>(&group - groups_.data()); }

    const Group& of(Cell stone) const { return groups_[index_[stone]]; }
    /// Each of each group once.
    std::span<const Liberty> liberties() const { return liberties_; }

private:
    Index root_of(Index chain);
    void join_chains(const PlayoutBoard& board, const Census& census);
    void count_liberties(const Census& census, const EyeSpaces& spaces);
    void count_eyes(const EyeSpaces& spaces);
    void find_rivals(const Census& census);
    void count_shared();

    /// For each chain. Only those that stand for a group are filled in.
    std::vector<Group> groups_;
    /// For each chain, another of its group, and in the end the one that stands for it.
    std::vector<Index> parents_;
    /// A stone's group, and else 0.
    ByCell<Index> index_{};
    LinkList<Liberty> liberties_;
    /// For each two chains, whether a liberty in common has been seen.
    std::vector<bool> met_;
    /// For each group, what was last counted for it.
    std::vector<unsigned> credited_;
};

} // namespace tlg
