#pragma once

#include "jobs/request.hpp"
#include "session/preview.hpp"
#include "status/status.hpp"

namespace tlg {

/// A fight over one group, played out beside the game. The computer plays both sides, until a player takes one.
class CaptureTrial {
public:
    enum class State : std::uint8_t { computers_move, players_move, captured, survived };

    /// For stones that are marked dead. The attacker starts.
    CaptureTrial(Situation situation, const Bitboard& stones);
    /// For a player who asks whether a group can live. Its owner starts, unless it is alive already.
    CaptureTrial(Situation situation, const GroupStatus& verdict);

    /// From the start again. The player has `side`, and the first move.
    CaptureTrial joined_by(Side side) const;

    const Bitboard& stones() const { return stones_; }
    Side owner() const { return owner_; }
    /// The referee's, if the player asked for it.
    const std::optional<GroupStatus>& verdict() const { return verdict_; }
    std::optional<Side> played_by_hand() const { return by_hand_; }
    State state() const;
    const Situation& situation() const { return now_; }
    Preview preview() const;

    /// For the computer's next move.
    request::TrialMove request() const { return {now_, stones_}; }
    /// `point` must be legal for the side to play.
    void play(std::optional<Point> point);

private:
    void start_with(Side side);

    Bitboard stones_;
    Side owner_;
    std::optional<GroupStatus> verdict_;
    std::optional<Side> by_hand_;
    Situation start_;
    Situation now_;
    Sequence moves_;
};

} // namespace tlg
