#pragma once

#include "jobs/request.hpp"
#include "session/preview.hpp"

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
    const Position& position() const { return now_.position; }
    Preview preview() const;

    /// For the computer's next move.
    request::TrialMove request() const { return {now_, stones_}; }
    /// `point` must be legal for the side to play.
    void play(std::optional<Point> point);

private:
    Bitboard stones_;
    Side owner_;
    bool by_hand_;
    Situation start_;
    Situation now_;
    Sequence moves_;
};

} // namespace tlg
