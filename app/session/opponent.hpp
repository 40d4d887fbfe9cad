#pragma once

#include "game/game.hpp"
#include "jobs/job.hpp"

namespace tlg {

/// The computer as a player of the game on the board: whether it is to move now, and what it has been told.
class Opponent {
public:
    bool thinking() const { return job_.busy(); }
    bool paused() const { return paused_; }
    /// It has been told to move now, and has not yet.
    bool hurried() const { return job().value_or(Job{}).hurry; }
    /// It is playing both sides to the end.
    bool finishing() const { return finishing_; }
    bool asked(JobId id) const { return job_.holds(id); }
    /// The players chose to play on from an ending, so it does not resign this game again.
    bool may_resign() const { return may_resign_; }

    /// Call after every change. `may_move` is false while the players are busy with something else.
    void follow(const Game& game, bool position_changed, bool may_move);
    const std::optional<Job>& job() const { return job_.job(); }

    void set_paused(bool paused) { paused_ = paused; }
    void set_finishing(bool finishing);
    void move_now();
    void forbid_resigning() { may_resign_ = false; }

private:
    JobSlot job_;
    bool paused_ = false;
    bool finishing_ = false;
    bool may_resign_ = true;
};

inline bool has_computer(const Game& game) {
    return game.record().levels() != BySide<int>{};
}

/// Never while the players are looking back or exploring.
inline bool computer_to_play(const Game& game) {
    return game.live() && game.record().levels()[game.to_play()] > 0;
}

} // namespace tlg
