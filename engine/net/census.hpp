#pragma once

#include "net/grid.hpp"
#include "playout/playout_board.hpp"

namespace tlg {

/// The chains and the empty regions of one position, counted exactly.
class Census {
public:
    /// Up to this many of a chain's liberties are listed.
    static constexpr unsigned listed_liberties = 6;

    struct Chain {
        unsigned liberties = 0;
        SmallVector<std::uint16_t, listed_liberties> first_liberties{};
        /// The regions that it touches and no enemy does, and their points.
        unsigned eyes = 0;
        unsigned eye_space = 0;
        /// The fewest liberties of the enemy chains that touch it. 0 if none does.
        unsigned weakest_enemy = 0;
    };

    struct Region {
        unsigned size = 0;
        /// A bit for each Content round it.
        unsigned touches = 0;

        static constexpr unsigned bit_of(Content content) { return 1U << static_cast<unsigned>(content); }
        bool touched_by(Content content) const { return (touches & bit_of(content)) != 0; }
        /// Whether it is an eye or a territory, as far as its walls tell.
        bool enclosed() const { return !touched_by(Content::yin) || !touched_by(Content::yang); }
    };

    /// Keeps its memory from one position to the next.
    void take(const PlayoutBoard& board);

    const Chain& chain(Cell stone) const { return chains_[index_[stone]]; }
    const Region& region(Cell empty) const { return regions_[index_[empty]]; }

    std::size_t chains() const { return chains_.size(); }
    /// The chains are numbered from 0, and so are the regions.
    std::uint16_t number_of(Cell cell) const { return index_[cell]; }

private:
    void count_region(const PlayoutBoard& board, Cell start);
    void find_weakest_enemy(const PlayoutBoard& board, Cell stone);

    std::vector<Chain> chains_;
    std::vector<Region> regions_;
    /// Into chains_ for a stone, and into regions_ for an empty cell.
    ByCell<std::uint16_t> index_{};

    struct Credit {
        Cell liberty = no_cell;
        std::size_t region = 0;
    };
    /// For each chain, the last liberty and the last region that were counted for it.
    std::vector<Credit> credited_;
    std::vector<Cell> flooded_;
    std::vector<std::uint16_t> bordering_;
};

} // namespace tlg
