#pragma once

#include "net/grid.hpp"
#include "playout/playout_board.hpp"

namespace tlg {

/// The chains and the empty regions of one position, counted exactly. What touches what is listed once, in flat lists,
/// since a walk round each point would spend its time on branches.
class Census {
public:
    /// Up to this many of a chain's liberties are listed.
    static constexpr unsigned listed_liberties = 6;

    /// Chains are numbered from 1. What is no stone belongs to chain 0, which has nothing.
    using Number = std::uint16_t;

    struct Chain {
        Cell head = no_cell;
        Content colour = Content::empty;
        unsigned liberties = 0;
        SmallVector<std::uint16_t, listed_liberties> first_liberties{};
        /// The regions that it touches and no enemy does, and their points.
        unsigned eyes = 0;
        unsigned eye_space = 0;
        /// The fewest liberties of the enemy chains that touch it. 0 if none does.
        unsigned weakest_enemy = 0;
    };

    /// A set of Content.
    struct Contents {
        std::uint8_t bits = 0;

        void add(Content content) { bits |= static_cast<std::uint8_t>(1U << static_cast<unsigned>(content)); }
        bool has(Content content) const { return (bits >> static_cast<unsigned>(content) & 1U) != 0; }
    };

    struct Region {
        Cell start = no_cell;
        unsigned size = 0;
        Contents walls{};
    };

    struct Liberty {
        std::uint16_t cell;
        Number chain;
    };

    /// Keeps its memory from one position to the next.
    void take(const PlayoutBoard& board);

    Number number_of(Cell cell) const { return numbers_[cell]; }
    const Chain& chain(Cell cell) const { return chains_[numbers_[cell]]; }
    const Region& region(Cell empty) const { return regions_[region_of_[empty]]; }
    Contents around(Cell empty) const { return around_[empty]; }

    std::span<const std::uint16_t> stones() const { return stones_; }
    std::span<const Chain> chains() const { return chains_; }
    std::span<const Region> regions() const { return regions_; }
    /// Each of each chain once. Those on one cell come together.
    std::span<const Liberty> liberties() const { return liberties_; }
    /// The chains of each two enemy stones that touch.
    std::span<const std::array<Number, 2>> contacts() const { return contacts_; }

private:
    void number_chains(const PlayoutBoard& board);
    void count_region(const PlayoutBoard& board, Cell start);
    void list_contacts(const PlayoutBoard& board);

    PointList<std::uint16_t> stones_;
    std::vector<Chain> chains_;
    std::vector<Region> regions_;
    LinkList<Liberty> liberties_;
    LinkList<std::array<Number, 2>> contacts_;
    ByCell<Number> numbers_{};
    ByCell<std::uint16_t> region_of_{};
    ByCell<Contents> around_{};

    struct Credit {
        std::uint16_t liberty = no_cell;
        std::uint16_t region = no_cell;
    };
    /// For each chain, the last liberty that was counted for it, and the start of the last region.
    std::vector<Credit> credited_;
    /// The empty cells that no flood has reached yet.
    ByCell<bool> waiting_{};
};

} // namespace tlg
