#pragma once

#include "game/game.hpp"
#include "sgf/review_notes.hpp"

namespace tlg {

/// A review with the line and the komi that it was made for, so that it stays true as the game changes.
class HeldReview {
public:
    HeldReview() = default;
    HeldReview(Review review, const Game& game);

    /// What it says of the moves that are still in the game, at the game's komi. It is empty if none are.
    Review of(const Game& game) const;
    /// Whether that takes in the game's last move.
    bool is_whole(const Game& game) const;

private:
    Review review_;
    std::vector<NodeId> line_;
    double komi_ = 0;
};

} // namespace tlg
