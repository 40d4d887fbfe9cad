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

    using Index = std::uint16_t;
    using Beside = SmallVector<Index, 5>;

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
    const Group& operator[](Index group) const { return groups_[group]; }
    /// The different groups of one colour that touch an `empty` cell.
    const Beside& beside(Cell empty, Content colour) const { return beside_[empty][colour == Content::yin ? 0 : 1]; }
    /// Whether `group`, which is beside an `empty` cell, has that liberty in common with its sole rival.
    bool shares(const Group& group, Cell empty) const;

private:
    Index root_of(Index chain);
    void unite(Index one, Index other);
    void list_chains_beside(const PlayoutBoard& board);
    void list_groups_beside(const PlayoutBoard& board);
    void join_chains(const PlayoutBoard& board);
    void count_liberties(const PlayoutBoard& board, const EyeSpaces& spaces);
    void count_eyes(const PlayoutBoard& board, const EyeSpaces& spaces);
    void find_rivals(const PlayoutBoard& board);
    void count_shared(const PlayoutBoard& board);

    /// For each chain. Only those that stand for a group are filled in.
    std::vector<Group> groups_;
    std::vector<Index> parents_;
    /// For a stone: its chain until the chains are joined, and then its group.
    ByCell<Index> index_{};
    /// For an empty cell, Yin's and then Yang's: chains at first too.
    ByCell<std::array<Beside, 2>> beside_{};
    /// Pairs of numbers, which are sorted to find those that come twice.
    std::vector<std::uint32_t> pairs_;
    std::vector<Index> bordering_;
};

} // namespace tlg
