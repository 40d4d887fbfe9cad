#pragma once

#include "net/network.hpp"
#include "rules/position.hpp"

namespace tlg {

/// All that the search needs to know of a game. It is a copy, so that it can be thought about on another thread.
struct Situation {
    Position position{Geometry{}};
    Side side = Side::yin;
    /// What Yang adds to its area: the komi and the points for a handicap.
    double komi = 0;
    /// More than 0 in a capture game, which the searches know nothing of: see opponent/capture_game.hpp.
    int captures_to_win = 0;

    const Board& board() const { return position.board(); }

    PlayoutBoard playout_board() const;

    /// A PlayoutBoard knows only the simple ko, so this removes the moves that repeat any other position. It removes
    /// the runs into a long ladder too, which a search would take for a way to put off the loss.
    Evaluation with_legal_choices(Evaluation evaluation) const;

    /// Whether a game between two searches is over: by two passes, or by going round in circles.
    bool played_out() const;

    /// Plays a legal move, or with none passes.
    void play(std::optional<Point> point);
    /// The same game a legal move later.
    Situation after(std::optional<Point> point) const;
};

/// Whether large capturing races decide the game from here, on a board small enough to search in time.
bool is_ruled_by_races(const Board& board);

} // namespace tlg
