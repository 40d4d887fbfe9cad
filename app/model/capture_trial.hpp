#pragma once

#include "model/job.hpp"

namespace tlg {

/// A fight over a group that is marked dead, played out beside the game. The computer attacks. It defends too, unless
/// a player has set out to save the group.
class CaptureTrial {
public:
    enum class State : std::uint8_t { computers_move, players_move, captured, survived };

    /// A player who defends `by_hand` gets the first move.
    CaptureTrial(Situation counted, const Bitboard& stones, bool by_hand);

    const Bitboard& stones() const { return stones_; }
    Side owner() const { return owner_; }
    bool by_hand() const { return by_hand_; }
    State state() const;
    const Game& game() const { return now_.game; }
    Preview preview() const;

    bool asked(Ticket ticket) const { return state() == State::computers_move && ticket_ == ticket; }
    std::optional<Job> job() const;
    /// `point` must be legal for the side to play.
    void play(std::optional<Point> point);

private:
    Bitboard stones_;
    Side owner_;
    bool by_hand_;
    Situation start_;
    Situation now_;
    Sequence moves_;
    Ticket ticket_ = new_ticket();
};

} // namespace tlg
