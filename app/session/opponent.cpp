#include "session/opponent.hpp"

#include "opponent/situation_of.hpp"
#include "opponent/time_plan.hpp"
#include "session/contest.hpp"

namespace tlg {
namespace {

request::Move move_request(const Game& game) {
    const Side side = game.to_play();
    request::Move wanted{situation_of(game, side), strength_of(game.record(), side)};
    if (const auto& clock = game.clock(); clock && game.played().timed()) {
        wanted.most_seconds = seconds_for_move(game.board(), *clock, side);
    }
    return wanted;
}

} // namespace

void Opponent::follow(const Game& game, bool position_changed, bool may_move) {
    const bool can = may_move && game.phase() == Phase::playing;
    finishing_ = finishing_ && can;
    if (position_changed) {
        job_.clear();
    }
    job_.ask_while(finishing_ || (can && !paused_ && computer_to_play(game)), [&] {
        return finishing_ ? Request{request::FinishingMove{situation_of(game, game.to_play())}} : move_request(game);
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

} // namespace tlg
