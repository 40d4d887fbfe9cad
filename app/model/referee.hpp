#pragma once

#include "model/job.hpp"
#include "play/play.hpp"

namespace tlg {

/// The referee's word on the position on the board, and what the players have said to it.
class Referee {
public:
    /// Null until it has been worked out. While the game goes on, only its judgement of the groups means anything.
    const Count* count() const { return count_ ? &*count_ : nullptr; }
    bool thinking() const { return ticket_.has_value(); }
    bool asked(Ticket ticket) const { return ticket_ == ticket; }
    /// Where the game is still to be decided, if it is being counted and the players have not chosen to go on with
    /// that.
    std::optional<Point> objection() const;
    bool has_accepted(Side side) const { return accepted_[side]; }
    /// The latest group whose new mark went against a proof.
    const Bitboard& doubted() const { return doubted_; }

    /// Call after every change. Outside a count it speaks only if a group `is_inspected`.
    void follow(const Play& play, bool position_changed, bool is_inspected);
    std::optional<Job> job(const Play& play) const;
    void take(const command::Counted& counted);

    void count_anyway() { counts_anyway_ = true; }
    void accept(Side side) { accepted_[side] = true; }
    /// Whether it objects to changing the mark of the group at `stone`. It does so once for each group.
    bool questions(const Play& play, Point stone);

private:
    std::optional<Ticket> ticket_;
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
