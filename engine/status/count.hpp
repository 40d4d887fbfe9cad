#pragma once

#include "search/analyser.hpp"
#include "status/status.hpp"

namespace tlg {

/// The referee's word on a game in which both sides have passed.
struct Count {
    Judgement judgement;
    /// If an open border or an unsettled group could still change the winner, the place that matters most.
    std::optional<Point> undecided_at{};

    bool finished() const { return !undecided_at; }

    friend bool operator==(const Count&, const Count&) = default;
};

/// The status of every group, by proof and else by playing the game out with each side first. Where that makes a
/// difference, the marks give the side to play the benefit of the move. The same question always gets the same answer.
Judgement judge_ending(Analyser& analyser, const Situation& situation, const std::stop_token& stop = {});

/// That, and whether it makes a winner. On a board that is thinly_held(), stones are dead only by proof.
Count count_game(Analyser& analyser, const Situation& situation, const std::stop_token& stop = {});

/// The empty points of a side that has too few stones to show that those inside are dead. On such a board two quick
/// endings can agree by chance.
Bitboard thinly_held(const Board& board, const Judgement& judgement);

/// The small areas between living groups that count for nobody. Each point of them is worth one to whoever fills it.
Bitboard neutral_points(const Board& board, const Judgement& judgement);

} // namespace tlg
