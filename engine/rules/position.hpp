#pragma once

#include "rules/board.hpp"

#include <tl/expected.hpp>

#include <deque>
#include <span>
#include <unordered_map>

namespace tlg {

enum class Illegal : std::uint8_t { occupied, suicide, ko };

/// The board at one moment of a game, with the running totals.
struct Snapshot {
    Board board;
    Side to_play = Side::yin;
    /// The move that led here, if one did.
    std::optional<Move> move{};
    /// How many stones each side has taken from each floor.
    BySide<ByFloor<int>> taken{};
    int moves = 0;
    int passes_in_a_row = 0;

    int prisoners(Side side) const { return taken[side][Floor::wood] + taken[side][Floor::glass]; }
};

/// One line of play: every position so far, which is what the ko rule and undo need.
class Position {
public:
    explicit Position(Geometry geometry);
    /// From every position of another, the first first. There is at least one.
    explicit Position(std::span<const Snapshot> history);

    const Snapshot& now() const { return history_.back(); }
    /// The position `steps_ago`, which is at most steps().
    const Snapshot& earlier(std::size_t steps_ago) const { return history_[steps() - steps_ago]; }
    const Board& board() const { return now().board; }
    Side to_play() const { return now().to_play; }

    /// The stones that `move` would capture, or why it is illegal. Either side may move at any time.
    tl::expected<Bitboard, Illegal> check(Move move) const;

    /// Like check(), and plays the move if it is legal.
    tl::expected<Bitboard, Illegal> play(Move move);

    /// Takes one step of a record: the set-up and then the move, legal or not. Returns the rule it broke.
    std::optional<Illegal> replay(const Setup& setup, std::optional<Move> move);

    /// Takes back one play() or replay().
    void undo();
    std::size_t steps() const { return history_.size() - 1; }

    /// The stones that the latest move took off the board.
    BySide<Bitboard> last_captured() const;

    Bitboard legal_points(Side side) const;
    Bitboard ko_bans(Side side) const;

    /// How many sequences of `depth` legal stones there are, with `side` first and the sides alternating.
    std::uint64_t perft(Side side, int depth);

private:
    struct Successor {
        Snapshot snapshot;
        BySide<Bitboard> removed;
        std::optional<Illegal> fault;
    };

    Successor after(const Snapshot& snapshot, Move move) const;
    bool has_seen(const Board& board) const;
    void push(const Snapshot& snapshot);

    std::deque<Snapshot> history_;
    /// From a board's hash to the first step that had it.
    std::unordered_map<std::uint64_t, std::size_t> first_seen_;
};

} // namespace tlg
