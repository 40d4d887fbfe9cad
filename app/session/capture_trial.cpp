#include "session/capture_trial.hpp"

namespace tlg {

CaptureTrial::CaptureTrial(Situation counted, const Bitboard& stones, bool by_hand)
    : stones_{stones},
      owner_{counted.board().at(*stones.begin()).value_or(Side::yin)},
      by_hand_{by_hand},
      start_{std::move(counted.position), by_hand ? owner_ : opponent(owner_), counted.komi},
      now_{start_} {}

CaptureTrial::State CaptureTrial::state() const {
    if (!now_.board().stones(owner_).covers(stones_)) {
        return State::captured;
    }
    const bool attacker_passed = !moves_.empty() && !moves_.back() && now_.side == owner_;
    if (attacker_passed || std::ssize(moves_) / 2 >= now_.board().geometry().points().count()) {
        return State::survived;
    }
    return by_hand_ && now_.side == owner_ ? State::players_move : State::computers_move;
}

Preview CaptureTrial::preview() const {
    return {{LineName::Kind::capture}, start_, moves_, moves_.size()};
}

void CaptureTrial::play(std::optional<Point> point) {
    now_.play(point);
    moves_.push_back(point);
}

} // namespace tlg
