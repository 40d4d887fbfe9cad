#pragma once

#include "net/census.hpp"

namespace tlg {

/// The spaces of one position that a side has walled in through both floors, with the few enemy stones that may stand
/// inside, and how many eyes each seems worth.
class EyeSpaces {
public:
    struct Space {
        Content owner = Content::empty;
        /// Where its cells begin in the list of all.
        unsigned first = 0;
        unsigned size = 0;
        unsigned prisoners = 0;
        /// Where the chains round it begin in the list of all, and how many they are.
        unsigned first_wall = 0;
        unsigned walls = 0;
        /// Two for a real eye. An odd one is made or spoilt by the next move.
        unsigned half_eyes = 0;

        /// The moves that its owner's opponent needs, beyond its owner's answers, to fill it in a race.
        unsigned liberties() const;
    };

    /// `census` is of the same board. Keeps its memory from one position to the next.
    void find(const PlayoutBoard& board, const Census& census);

    std::span<const Space> all() const { return spaces_; }
    std::span<const Census::Number> walls(const Space& space) const {
        return std::span{walls_}.subspan(space.first_wall, space.walls);
    }
    /// The smallest that holds `cell`, or null.
    const Space* at(Cell cell) const { return index_[cell] == 0 ? nullptr : &spaces_[index_[cell] - 1U]; }
    /// Whether a stone on this empty cell would cut a small space in two.
    bool divides(Cell cell) const { return divides_[cell]; }

private:
    std::span<const Cell> cells(const Space& space) const { return std::span{cells_}.subspan(space.first, space.size); }
    void flood_from(const PlayoutBoard& board, Cell start, Content owner);
    void list_walls(const PlayoutBoard& board, const Census& census, Space& space);
    unsigned worth_of_eye(const PlayoutBoard& board, const Census& census, const Space& space) const;
    unsigned worth_of_room(const PlayoutBoard& board, const Space& space);

    std::vector<Space> spaces_;
    std::vector<Cell> cells_;
    std::vector<Census::Number> walls_;
    /// One more than the number of a cell's space.
    ByCell<std::uint16_t> index_{};
    ByCell<bool> divides_{};
    /// The start of the flood that reached a cell.
    ByCell<std::uint16_t> flooded_{};

    struct Bordered {
        unsigned spaces = 0;
        const Space* latest = nullptr;
    };
    /// For each chain, the spaces of its own side that it borders.
    std::vector<Bordered> bordered_;
};

} // namespace tlg
