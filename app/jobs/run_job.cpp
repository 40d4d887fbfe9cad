#include "core/parallel.hpp"
#include "jobs/job.hpp"
#include "opponent/finishing.hpp"
#include "review/review.hpp"
#include "search/visits.hpp"
#include "status/showing.hpp"

#include <atomic>

namespace tlg {
namespace {

Remark doubt_about(Analyser& analyser, Situation after, const std::stop_token& stop) {
    const Move move = after.position.now().move.value_or(Move{});
    if (move.point) {
        const auto blunder = blunder_in(analyser, after, stop);
        return blunder ? Remark{*blunder} : Remark{};
    }
    after.position.undo();
    after.side = move.side;
    const auto early = early_pass(analyser, after, stop);
    return early ? Remark{*early} : Remark{};
}

/// One call operator for each kind of Request.
class Answerer {
public:
    Answerer(JobId id, const JobContext& context) : id_{id}, context_{&context}, stop_{context.stop} {}

    void operator()(const request::Move& it) const {
        Effort effort = effort_at(it.rating, it.situation.board().geometry());
        effort.budget.seconds = std::min(effort.budget.seconds, it.most_seconds);
        const auto analyser = context_->make_analyser(threads_at(it.rating));
        const Decision decision = Player{*analyser, {context_->seed}}.decide(it.situation, effort, stop_);
        const std::chrono::duration<double> allowed{effort.budget.seconds};
        context_->wait_until(start_ + std::min(context_->pace, std::chrono::floor<std::chrono::milliseconds>(allowed)));
        context_->answer(command::Decided{id_, decision});
    }

    void operator()(const request::FinishingMove& it) const {
        constexpr int moves_in_a_pace = 5;
        const auto point = finishing_move(*analyser(), it.situation, stop_);
        context_->wait_until(start_ + context_->pace / moves_in_a_pace);
        answer(command::Decided{id_, {point}});
    }

    void operator()(const request::TrialMove& it) const {
        const auto point = move_in_fight(*analyser(), it.situation, it.stones, stop_);
        context_->wait_until(start_ + context_->pace);
        answer(command::Fought{id_, point});
    }

    void operator()(const request::Count& it) const {
        if (it.ended) {
            answer(command::Counted{id_, count_game(*analyser(), it.situation, stop_)});
        } else {
            const Ownership estimate = estimate_of(*analyser(), it.situation, stop_).ownership;
            answer(command::Counted{id_, {judge(it.situation.position, {estimate}, full_reading, stop_)}});
        }
    }

    void operator()(const request::Advice& it) const {
        Advice advice = (it.with_hints ? advise : estimate_of)(*analyser(), it.situation, stop_);
        answer(command::Advised{id_, std::make_shared<const Advice>(std::move(advice))});
    }

    /// It reads four times as far at each turn, and then lets the processor rest.
    void operator()(const request::Analysis& it) const {
        constexpr Visits first_look{.times_points = 11'000, .fewest = 16, .most = 100};
        constexpr int turns = 4;
        const auto search = analyser();
        int visits = first_look.on(it.situation.board().geometry());
        for (int turn = 1; turn <= turns && !stop_.stop_requested(); ++turn, visits *= 4) {
            const Analysis found = search->run(it.situation, {.playouts = visits}, stop_);
            const auto closing = closing_analysis(*search, it.situation, found, stop_);
            answer(command::Analysed{id_, std::make_shared<const Analysis>(closing.value_or(found)),
                                     closing || turn == turns});
            if (closing) {
                return;
            }
        }
    }

    void operator()(const request::Review& it) const {
        constexpr int steps_of_the_bar = 50;
        std::atomic<int> told = 0;
        const auto progress = [&](double share) {
            if (const int step = static_cast<int>(steps_of_the_bar * share); told.exchange(step) != step) {
                answer(command::ReviewProgress{id_, share});
            }
        };
        const auto draft = [&](const Review& so_far) { answer(command::ReviewProgress{id_, 0, so_far}); };
        answer(command::Reviewed{id_, review(context_->make_analyser, it.end, all_cores(), progress, stop_, draft)});
    }

    void operator()(const request::Remark& it) const {
        const auto search = analyser();
        Remark remark = it.checks_the_move ? doubt_about(*search, it.situation, stop_) : Remark{};
        if (it.checks_for_the_end && std::holds_alternative<std::monostate>(remark)) {
            if (const auto neutral = last_neutral_points(*search, it.situation, stop_)) {
                remark = NothingLeft{*neutral};
            }
        }
        answer(command::Coached{id_, std::move(remark)});
    }

    void operator()(const request::Attempt& it) const {
        answer(command::Attempted{id_, judge_attempt(*analyser(), it.before, it.played, it.mistake, it.tried, stop_)});
    }

    void operator()(const request::PuzzleVerdict& it) const {
        tsumego::Reader reader{tsumego::positions_for_a_verdict, stop_};
        answer(command::Judged{id_, tsumego::judge(reader, it.puzzle, it.moves)});
    }

    void operator()(const request::LessonVerdict& it) const {
        tsumego::Reader reader{tsumego::positions_for_a_verdict, stop_};
        const Fight fight = fight_in(it.situation.position, it.situation.side, it.goal);
        answer(command::Judged{id_, tsumego::judge(reader, fight, it.written_reply)});
    }

private:
    std::unique_ptr<Analyser> analyser() const { return context_->make_analyser(1); }

    /// What a stopped job has found is of no use.
    void answer(Reply reply) const {
        if (!stop_.stop_requested()) {
            context_->answer(std::move(reply));
        }
    }

    JobId id_;
    const JobContext* context_;
    std::stop_token stop_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace

void run_job(const Job& job, const JobContext& context) {
    std::visit(Answerer{job.id, context}, *job.request);
}

} // namespace tlg
