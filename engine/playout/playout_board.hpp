#pragma once

#include "core/random.hpp"
#include "playout/liberties.hpp"
#include "rules/board.hpp"

#include <bit>
#include <span>
#include <utility>

namespace tlg {

/// What stands on a cell.
enum class Content : std::uint8_t { empty, yin, yang, border };

constexpr Content content_of(Side side) {
    return side == Side::yin ? Content::yin : Content::yang;
}

constexpr bool is_stone(Content content) {
    return content == Content::yin || content == Content::yang;
}

constexpr Content enemy_of(Content stone) {
    return stone == Content::yin ? Content::yang : Content::yin;
}

/// The board that the searches and the random games play on. It keeps chains, and knows only the simple ko.
///
/// Board is the truth, and a property test ties this one to it. An empty cell is a chain of its own, with its
/// empty neighbours for liberties, so a stone updates all five neighbours without asking what they hold.
class PlayoutBoard {
public:
    /// The position of `board`, with `side` to play.
    PlayoutBoard(const Board& board, Side side);

    /// Tells it what the position alone cannot: the two latest moves, and a cell that ko bans.
    void recall(Cell before_last, Cell last, Cell ko);
    /// Becomes `other`, which has the same geometry, copying only the cells in use.
    void restore(const PlayoutBoard& other);

    Geometry geometry() const { return geometry_; }
    Side to_play() const { return turn_.to_play; }
    Content own() const { return content_of(turn_.to_play); }
    Content enemy() const { return content_of(opponent(turn_.to_play)); }
    Cell last_move() const { return turn_.last; }
    Cell move_before_last() const { return turn_.before_last; }
    /// One of the stones that the last move captured, or no_cell.
    Cell last_capture() const { return turn_.captured; }
    /// The cell that ko bans, or no_cell.
    Cell ko() const { return turn_.ko; }
    int passes() const { return turn_.passes; }

    Content at(Cell cell) const { return contents_[cell]; }
    /// Every cell up to the end of the board.
    std::span<const Content> contents() const { return std::span{contents_}.first(end_); }

    std::span<const std::uint16_t> empties() const { return std::span{empties_}.first(turn_.empty_count); }

    /// The stone that stands for the chain at `cell`.
    Cell chain_at(Cell cell) const { return chain_[cell]; }
    /// The stones of a chain form a ring.
    Cell next_stone(Cell stone) const { return next_[stone]; }
    unsigned size_of(Cell cell) const { return size_[chain_[cell]]; }
    Liberties liberties(Cell cell) const { return liberties_[chain_[cell]]; }
    bool in_atari(Cell stone) const { return liberties(stone).at_most_one(); }

    /// Whether the side to play may put a stone on the empty `cell`.
    bool legal(Cell cell) const { return !liberties_[cell].none() || (touching(cell) & (saviour | victim)) != 0; }
    /// Legal, and not an own eye: a point whose neighbours are all own stones, none in atari.
    bool playable(Cell cell) const { return !liberties_[cell].none() || (playable_sets >> touching(cell) & 1U) != 0; }

    /// Plays a legal stone, or with no_cell a pass.
    void play(Cell cell);

    /// An empty cell that `accept` takes, each with the same chance, or no_cell.
    template <class Accept>
    Cell draw(Random& random, Accept accept) {
        for (unsigned left = turn_.empty_count; left > 0; --left) {
            const unsigned slot = random.below(left);
            const Cell cell = empties_[slot];
            if (accept(cell)) {
                return cell;
            }
            put_empty(empties_[left - 1], slot);
            put_empty(cell, left - 1);
        }
        return no_cell;
    }

    /// 1 for a stone of Yin's or an empty cell that only Yin touches, -1 for the same of Yang's, and else 0.
    int owner_of(Cell cell) const;
    /// Yin's area less Yang's, at the end of a playout, when every empty region is a single point or in seki.
    int area_lead() const;

private:
    // What a cell with no empty neighbour touches, as seen by the side to play.
    static constexpr unsigned saviour = 1;   // An own chain with another liberty.
    static constexpr unsigned dependant = 2; // An own chain without.
    static constexpr unsigned wall = 4;      // An enemy chain with another liberty.
    static constexpr unsigned victim = 8;    // An enemy chain without.
    /// Bit N is set if the set N of those makes a cell playable: any with a victim, and a saviour that is not alone.
    static constexpr unsigned playable_sets =
        0xFF00U | 1U << (saviour | dependant) | 1U << (saviour | wall) | 1U << (saviour | dependant | wall);

    struct Turn {
        Side to_play = Side::yin;
        Cell last = no_cell;
        Cell before_last = no_cell;
        Cell ko = no_cell;
        Cell captured = no_cell;
        int passes = 0;
        int stone_lead = 0;
        unsigned empty_count = 0;
    };

    static std::uint16_t packed(Cell cell) { return static_cast<std::uint16_t>(cell); }

    // On one floor every twin is border, so the hottest loops stop at four `Neighbours`.
    unsigned touching(Cell cell) const { return geometry_.floors == 1 ? touching<4>(cell) : touching<5>(cell); }
    template <unsigned Neighbours>
    unsigned touching(Cell cell) const;
    void put_empty(Cell cell, unsigned slot) {
        empties_[slot] = packed(cell);
        slot_[cell] = packed(slot);
    }
    template <unsigned Neighbours>
    void add_stone(Cell cell, Content colour);
    void merge(Cell kept, Cell joining);
    void capture_round(Cell cell);
    unsigned remove_chain(Cell chain);

    Geometry geometry_;
    Cell end_;
    Turn turn_;
    ByCell<Content> contents_{};
    ByCell<std::uint16_t> chain_{};
    ByCell<std::uint16_t> next_{};
    /// These two hold for the stone that stands for a chain.
    ByCell<std::uint16_t> size_{};
    ByCell<Liberties> liberties_{};
    /// The empty cells in no order, and where each is in that list.
    ByCell<std::uint16_t> empties_{};
    ByCell<std::uint16_t> slot_{};
};

template <unsigned Neighbours>
unsigned PlayoutBoard::touching(Cell cell) const {
    const Liberties here{cell};
    // Four bits for each Content: the kind of neighbour that it makes, if it has another liberty.
    const unsigned kinds = to_play() == Side::yin ? saviour << 4U | wall << 8U : wall << 4U | saviour << 8U;
    const auto around = neighbours_of(cell);
    unsigned found = 0;
    for (const Cell next : std::span{around}.first<Neighbours>()) {
        const unsigned kind = kinds >> 4 * static_cast<unsigned>(contents_[next]) & 15U;
        found |= kind << static_cast<unsigned>(liberties(next).only(here));
    }
    return cell == turn_.ko ? 0 : found;
}

inline void PlayoutBoard::play(Cell cell) {
    turn_.before_last = std::exchange(turn_.last, cell);
    turn_.ko = turn_.captured = no_cell;
    turn_.passes = cell == no_cell ? turn_.passes + 1 : 0;
    if (cell != no_cell) {
        geometry_.floors == 1 ? add_stone<4>(cell, own()) : add_stone<5>(cell, own());
    }
    turn_.to_play = opponent(turn_.to_play);
}

template <unsigned Neighbours>
void PlayoutBoard::add_stone(Cell cell, Content colour) {
    put_empty(empties_[--turn_.empty_count], slot_[cell]);
    contents_[cell] = colour;
    turn_.stone_lead += colour == Content::yin ? 1 : -1;

    const Liberties here{cell};
    const auto around = neighbours_of(cell);
    unsigned friends = 0;
    unsigned smothered = 0;
    for (unsigned i = 0; i < Neighbours; ++i) {
        Liberties& theirs = liberties_[chain_[around[i]]];
        theirs -= here;
        const Content content = contents_[around[i]];
        friends |= static_cast<unsigned>(content == colour) << i;
        smothered |= static_cast<unsigned>(theirs.none()) &
                     static_cast<unsigned>((static_cast<unsigned>(content) ^ static_cast<unsigned>(colour)) == 3);
    }

    if (friends != 0) {
        // Joining the first chain needs no loop, since the new stone is all that gets a new label.
        const Cell first = chain_[around[static_cast<unsigned>(std::countr_zero(friends))]];
        chain_[cell] = packed(first);
        next_[cell] = std::exchange(next_[first], packed(cell));
        liberties_[first] += liberties_[cell];
        ++size_[first];

        unsigned others = 0;
        for (unsigned i = 0; i < Neighbours; ++i) {
            others |= static_cast<unsigned>(chain_[around[i]] != first) << i;
        }
        for (others &= friends; others != 0; others &= others - 1) {
            merge(chain_[cell], chain_[around[static_cast<unsigned>(std::countr_zero(others))]]);
        }
    }
    if (smothered != 0) {
        capture_round(cell);
    }
}

} // namespace tlg
