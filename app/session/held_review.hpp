#pragma once

#include "game/play.hpp"
#include "sgf/review_notes.hpp"

namespace tlg {

/// A review with the line and the komi that it was made for, so that it stays true as the game changes.
class HeldReview {
public:
    HeldReview() = default;
    HeldReview(Review review, const Play& play);

    /// What it says of the moves that are still in the game, at the game's komi. It is empty if none are.
    Review of(const Play& play) const;
    /// Whether that takes in the game's last move.
    bool is_whole(const Play& play) const;

private:
    Review review_;
    std::vector<NodeId> line_;
    double komi_ = 0;
};

} // namespace tlg
