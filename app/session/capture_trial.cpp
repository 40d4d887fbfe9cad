#include "session/capture_trial.hpp"

namespace tlg {

CaptureTrial::CaptureTrial(Situation situation, const Bitboard& stones)
    : stones_{stones},
      owner_{situation.board().at(*stones.begin()).value_or(Side::yin)},
      start_{std::move(situation.position), opponent(owner_), situation.komi},
      now_{start_} {}

CaptureTrial::CaptureTrial(Situation situation, const GroupStatus& verdict)
    : CaptureTrial{std::move(situation), verdict.stones} {
    verdict_ = verdict;
    if (verdict.status == Status::dead || verdict.status == Status::unsettled) {
        start_with(owner_);
    }
    if (const auto vital = verdict.deciding_move[now_.side]; vital && now_.position.check({now_.side, vital})) {
        play(vital);
    }
}

CaptureTrial CaptureTrial::joined_by(Side side) const {
    CaptureTrial again = *this;
    again.by_hand_ = side;
    again.start_with(side);
    return again;
}

void CaptureTrial::start_with(Side side) {
    start_.side = side;
    now_ = start_;
    moves_.clear();
}

CaptureTrial::State CaptureTrial::state() const {
    constexpr int turns_to_show_life = 12;
    if (!now_.board().stones(owner_).covers(stones_)) {
        return State::captured;
    }
    const bool shows_life = !by_hand_ && verdict_ && verdict_->status != Status::dead;
    const int most_turns = shows_life ? turns_to_show_life : 2 * now_.board().geometry().points().count();
    const bool attacker_passed = !moves_.empty() && !moves_.back() && now_.side == owner_;
    if (attacker_passed || std::ssize(moves_) >= most_turns) {
        return State::survived;
    }
    return by_hand_ == now_.side ? State::players_move : State::computers_move;
}

Preview CaptureTrial::preview() const {
    return {{LineName::Kind::capture}, start_, moves_, moves_.size()};
}

void CaptureTrial::play(std::optional<Point> point) {
    now_.play(point);
    moves_.push_back(point);
}

} // namespace tlg
