#pragma once

#include "rules/position.hpp"
#include "solver/goal.hpp"

namespace tlg {

/// A goal at some moment of the play for it.
struct Fight {
    Board board;
    Side to_play = Side::yin;
    /// With the moves that the doer has left.
    Goal goal{};
    /// The board before each turn so far, the latest last. No stone may bring one back.
    std::vector<Board> earlier{};

    bool doer_to_play() const { return to_play == goal.doer; }
    bool reached() const { return goal.reached(Stones<Bitboard>{board}); }
    bool lost() const { return goal.lost(Stones<Bitboard>{board}); }
    bool over() const { return reached() || lost(); }
    /// The empty points that are open to the side to play. Some may be illegal.
    Bitboard choices() const { return board.empty_points() - goal.barred[to_play]; }
    /// Where the fight is hottest. Nowhere, once it is over.
    Bitboard vital_points() const;

    /// None if the move is illegal.
    std::optional<Fight> after(std::optional<Point> move) const;
    Fight after_pass() const;
    Fight within(int moves) const;
    Fight with(const Goal& other) const { return {board, to_play, other, earlier}; }
};

Fight fight_in(const Position& position, Side to_play, const Goal& goal);

} // namespace tlg
