#include "model/thinker.hpp"

#include "core/parallel.hpp"
#include "player/situation_of.hpp"
#include "player/time_plan.hpp"
#include "search/search.hpp"

#include <condition_variable>

namespace tlg {
namespace {

void wait_until(std::chrono::steady_clock::time_point time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock{mutex};
    std::condition_variable_any{}.wait_until(lock, stop, time, [] { return false; });
}

} // namespace

bool Thinker::Job::switch_to(std::optional<Ticket> wanted) {
    if (std::exchange(ticket, wanted) == wanted) {
        return false;
    }
    thread = {};
    return wanted.has_value();
}

void Thinker::follow(const Session& session) {
    const Play& play = session.play();
    const Wanted wanted = session.wanted();

    if (move_.switch_to(wanted.move) && wanted.move) {
        start_move(session, *wanted.move);
    }
    if (wanted.hurry) {
        move_.thread.request_stop();
    }
    if (!wanted.move && (play.phase() == Phase::over || play.record().levels() == BySide<int>{})) {
        seats_ = {}; // Their trees can be large.
    }

    if (judgement_.switch_to(wanted.judgement) && wanted.judgement) {
        judgement_.thread = std::jthread{[this, ticket = *wanted.judgement, board = play.board(),
                                          side = play.to_play()](const std::stop_token& stop) {
            if (const Judgement judgement = judge_finished(*make_search(), board, side, stop); !stop.stop_requested()) {
                answer(command::Judged{ticket, judgement});
            }
        }};
    }
    if (advice_.switch_to(wanted.advice) && wanted.advice) {
        advice_.thread = std::jthread{[this, ticket = *wanted.advice,
                                       situation = situation_of(play, play.to_play())](const std::stop_token& stop) {
            if (auto advice = std::make_shared<Advice>(advise(*make_search(), situation, stop));
                !stop.stop_requested()) {
                answer(command::Advised{ticket, std::move(advice)});
            }
        }};
    }
    if (review_.switch_to(wanted.review) && wanted.review) {
        start_review(session, *wanted.review);
    }
}

void Thinker::start_move(const Session& session, Ticket ticket) {
    const Play& play = session.play();
    const Side side = play.to_play();
    const int level = play.record().levels()[side];
    if (seats_[side].level != level) {
        seats_[side] = {level, std::make_unique<Search>(SearchOptions{.threads = threads_of(level)})};
    }

    Effort effort = effort_of(level, play.geometry());
    Budget& budget = effort.budget;
    if (const auto& clock = play.clock(); clock && play.timed()) {
        budget.seconds = std::min(budget.seconds, seconds_for_move(play.board(), *clock, side));
    }
    const auto allowed = std::chrono::floor<std::chrono::milliseconds>(std::chrono::duration<double>{budget.seconds});
    const auto earliest = std::chrono::steady_clock::now() + std::min(options_.pace, allowed);

    move_.thread = std::jthread{[=, this, situation = situation_of(play, side), &analyser = *seats_[side].analyser,
                                 seed = seeds_.next()](const std::stop_token& stop) {
        const Decision decision = Player{analyser, {seed}}.decide(situation, effort, stop);
        wait_until(earliest, stop);
        // It answers even if it was stopped, since that is also how it is told to move now.
        answer(command::Decided{ticket, decision});
    }};
}

void Thinker::start_review(const Session& session, Ticket ticket) {
    review_.thread = std::jthread{[this, ticket, game = whole_game(session.play())](const std::stop_token& stop) {
        std::atomic<int> told = 0;
        const auto progress = [&](double share) {
            if (const int fiftieths = static_cast<int>(50 * share); told.exchange(fiftieths) != fiftieths) {
                answer(command::ReviewProgress{ticket, share});
            }
        };
        if (Review result = review(make_search, game, all_cores(), progress, stop); !stop.stop_requested()) {
            answer(command::Reviewed{ticket, std::move(result)});
        }
    }};
}

void Thinker::answer(Command command) {
    {
        const std::scoped_lock lock{mutex_};
        answers_.push_back(std::move(command));
    }
    options_.wake();
}

std::vector<Command> Thinker::take_answers() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(answers_, {});
}

} // namespace tlg
