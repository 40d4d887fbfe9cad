#include "model/opponent.hpp"

#include "model/contest.hpp"
#include "player/finishing.hpp"
#include "player/situation_of.hpp"
#include "player/time_plan.hpp"

namespace tlg {
namespace {

using Time = std::chrono::steady_clock;

Job::Work prepare_move(const Play& play, Ticket ticket) {
    const Side side = play.to_play();
    const int rating = strength_of(play.record(), side);
    Effort effort = effort_at(rating, play.geometry());
    if (const auto& clock = play.clock(); clock && play.played().timed()) {
        effort.budget.seconds = std::min(effort.budget.seconds, seconds_for_move(play.board(), *clock, side));
    }
    return [=, situation = situation_of(play, side)](const Workbench& bench) {
        const std::chrono::duration<double> allowed{effort.budget.seconds};
        const auto earliest =
            Time::now() + std::min(bench.pace, std::chrono::floor<std::chrono::milliseconds>(allowed));
        const Decision decision =
            Player{*bench.make_analyser(threads_at(rating)), {bench.seed}}.decide(situation, effort, bench.stop);
        bench.wait_until(earliest);
        // It answers even if it was stopped, since that is also how it is told to move now.
        bench.answer(command::Decided{ticket, decision});
    };
}

Job::Work prepare_finishing_move(const Play& play, Ticket ticket) {
    return [ticket, situation = situation_of(play, play.to_play())](const Workbench& bench) {
        constexpr int moves_in_a_pace = 5;
        const auto earliest = Time::now() + bench.pace / moves_in_a_pace;
        const auto point = finishing_move(*bench.make_analyser(1), situation, bench.stop);
        bench.wait_until(earliest);
        bench.answer_unless_stopped(command::Decided{ticket, {point}});
    };
}

} // namespace

void Opponent::follow(const Play& play, bool position_changed, bool may_move) {
    const bool can = may_move && play.phase() == Phase::playing;
    finishing_ = finishing_ && can;
    const bool due = finishing_ || (can && !paused_ && computer_to_play(play));
    if (position_changed || !due) {
        ticket_.reset();
        hurried_ = false;
    }
    if (due && !ticket_) {
        ticket_ = new_ticket();
    }
}

std::optional<Job> Opponent::job(const Play& play) const {
    if (!ticket_) {
        return std::nullopt;
    }
    const auto prepare = finishing_ ? prepare_finishing_move : prepare_move;
    return Job{*ticket_, std::bind_front(prepare, std::cref(play), *ticket_), hurried_};
}

void Opponent::set_finishing(bool finishing) {
    if (std::exchange(finishing_, finishing) != finishing) {
        ticket_.reset();
    }
}

void Opponent::move_now() {
    hurried_ = thinking();
    paused_ = false;
}

Side persons_side(const Play& play) {
    return challenger_in(play.record()).value_or(play.played().to_play());
}

} // namespace tlg
