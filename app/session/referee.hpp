#pragma once

#include "game/game.hpp"
#include "jobs/job.hpp"

namespace tlg {

/// The referee's word on the position on the board, and what the players have said to it.
class Referee {
public:
    /// Null until it has been worked out. While the game goes on, only its judgement of the groups means anything.
    const Count* count() const { return count_ ? &*count_ : nullptr; }
    bool thinking() const { return job_.busy(); }
    bool asked(JobId id) const { return job_.holds(id); }
    /// Where a game that is being counted is still to be decided, unless the players have chosen to count it anyway.
    std::optional<Point> objection() const;
    bool has_accepted(Side side) const { return accepted_[side]; }
    /// The latest group whose new mark went against a proof.
    const Bitboard& doubted() const { return doubted_; }

    /// Call after every change. Outside a count it speaks only if a group `is_inspected`.
    void follow(const Game& game, bool position_changed, bool is_inspected);
    const std::optional<Job>& job() const { return job_.job(); }
    void take(const command::Counted& counted);

    void count_anyway() { counts_anyway_ = true; }
    /// For `side`, or else the first that has not accepted. Returns whether both now have.
    bool accept(std::optional<Side> side);
    /// Its words against changing the mark of the group at `stone`, if a proof rules that out. It asks once a group.
    std::optional<std::string> question(const Game& game, Point stone);

private:
    JobSlot job_;
    std::optional<Count> count_;
    Phase phase_ = Phase::playing;
    bool counts_anyway_ = false;
    Bitboard questioned_;
    Bitboard doubted_;
    BySide<bool> accepted_{};
    /// An acceptance holds for these marks only.
    Bitboard marks_;
};

} // namespace tlg
