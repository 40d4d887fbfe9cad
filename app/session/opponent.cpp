#include "session/opponent.hpp"

#include "opponent/situation_of.hpp"
#include "opponent/time_plan.hpp"
#include "session/contest.hpp"

namespace tlg {
namespace {

request::Move move_request(const Play& play) {
    const Side side = play.to_play();
    request::Move wanted{situation_of(play, side), strength_of(play.record(), side)};
    if (const auto& clock = play.clock(); clock && play.played().timed()) {
        wanted.most_seconds = seconds_for_move(play.board(), *clock, side);
    }
    return wanted;
}

} // namespace

void Opponent::follow(const Play& play, bool position_changed, bool may_move) {
    const bool can = may_move && play.phase() == Phase::playing;
    finishing_ = finishing_ && can;
    if (position_changed) {
        job_.clear();
    }
    job_.ask_while(finishing_ || (can && !paused_ && computer_to_play(play)), [&] {
        return finishing_ ? Request{request::FinishingMove{situation_of(play, play.to_play())}} : move_request(play);
    });
}

void Opponent::set_finishing(bool finishing) {
    if (std::exchange(finishing_, finishing) != finishing) {
        job_.clear();
    }
}

void Opponent::move_now() {
    job_.hurry();
    paused_ = false;
}

Side persons_side(const Play& play) {
    return challenger_in(play.record()).value_or(play.played().to_play());
}

} // namespace tlg
