#pragma once

#include "game/game.hpp"
#include "jobs/job.hpp"

namespace tlg {

/// The computer at the player's elbow. It looks at each move made by hand, and holds the game while it has a warning.
class Coach {
public:
    const Remark& remark() const { return remark_; }
    /// It has warned of a move, and waits to hear whether that stands.
    bool warns() const {
        return std::holds_alternative<Mistake>(remark_) || std::holds_alternative<EarlyPass>(remark_);
    }
    bool sees_the_end() const { return std::holds_alternative<NothingLeft>(remark_); }
    /// The computer and the clocks wait for it.
    bool holds() const { return warns() || (job_.busy() && doubts_the_move_); }
    bool asked(JobId id) const { return job_.holds(id); }
    const std::optional<Job>& job() const { return job_.job(); }

    /// Call after every change. It looks only where a move has just been made, and only if it is `wanted`.
    /// It always says when the game is over, and otherwise speaks only if it `may_warn`.
    void follow(const Game& game, bool position_changed, bool wanted, bool may_warn);
    /// Call before follow().
    void see_move(bool by_hand) { new_move_by_hand_ = by_hand; }
    void take(const command::Coached& coached, const Game& game);
    void dismiss() { remark_ = {}; }

private:
    template <class Kind>
    bool may_speak_of(const Game& game) const;

    std::optional<bool> new_move_by_hand_;
    JobSlot job_;
    bool doubts_the_move_ = false;
    Remark remark_;
    /// For each kind of remark, the move before which it does not make another.
    std::array<int, std::variant_size_v<Remark>> quiet_until_{};
};

} // namespace tlg
