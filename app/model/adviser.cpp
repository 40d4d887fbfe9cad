#include "model/adviser.hpp"

#include "core/parallel.hpp"
#include "player/review.hpp"

namespace tlg {
namespace {

/// Has a ticket for as long as something is `wanted`.
void keep_asking(std::optional<Ticket>& ticket, bool wanted) {
    ticket = wanted ? std::optional{ticket ? *ticket : new_ticket()} : std::nullopt;
}

/// The answer of a job that was stopped is of no use.
void answer_unless_stopped(const Workbench& bench, Command answer) {
    if (!bench.stop.stop_requested()) {
        bench.answer(std::move(answer));
    }
}

template <auto Consult>
Job::Work prepare_advice(const Play& play, Ticket ticket) {
    return [ticket, situation = situation_of(play, play.to_play())](const Workbench& bench) {
        auto advice = std::make_shared<const Advice>(Consult(*bench.make_analyser(1), situation, bench.stop));
        answer_unless_stopped(bench, command::Advised{ticket, std::move(advice)});
    };
}

Job::Work prepare_judgement(const Play& play, Ticket ticket) {
    return [ticket, board = play.board(), side = play.to_play()](const Workbench& bench) {
        answer_unless_stopped(
            bench, command::Judged{ticket, judge_finished(*bench.make_analyser(1), board, side, bench.stop)});
    };
}

Job::Work prepare_review(const Play& play, Ticket ticket) {
    return [ticket, game = whole_game(play)](const Workbench& bench) {
        constexpr int steps_of_the_bar = 50;
        std::atomic<int> told = 0;
        const auto progress = [&](double share) {
            if (const int step = static_cast<int>(steps_of_the_bar * share); told.exchange(step) != step) {
                bench.answer(command::ReviewProgress{ticket, share});
            }
        };
        answer_unless_stopped(
            bench, command::Reviewed{ticket, review(bench.make_analyser, game, all_cores(), progress, bench.stop)});
    };
}

} // namespace

void Adviser::follow(const Play& play, bool position_changed, bool record_changed) {
    if (position_changed) {
        shows_hint_ = false;
        advice_.reset();
        judgement_.reset();
        advice_ticket_ = judgement_ticket_ = std::nullopt;
    }
    keep_asking(advice_ticket_,
                play.phase() == Phase::playing && ((shows_hint_ && hints().empty()) || (shows_estimate_ && !advice_)));
    keep_asking(judgement_ticket_, play.phase() == Phase::counting && !judgement_);

    if (reviewing_ && reviewing_->end != play.record().tree.end_of_line()) {
        reviewing_.reset();
    } else if (reviewing_ && reviewing_->komi != play.record().komi()) {
        reviewing_ = {new_ticket(), reviewing_->end, play.record().komi()};
    }
    const bool has_review = !review_.leads.empty();
    if (record_changed || shows_review_ != has_review) {
        review_ = shows_review_ ? read_review(play.record()) : Review{};
        shows_review_ = !review_.leads.empty();
    }
}

void Adviser::add_jobs(const Play& play, std::vector<Job>& jobs) const {
    const auto add = [&](std::optional<Ticket> ticket, Job::Work (*prepare)(const Play&, Ticket)) {
        if (ticket) {
            jobs.push_back({*ticket, std::bind_front(prepare, std::cref(play), *ticket)});
        }
    };
    add(advice_ticket_, shows_hint_ ? prepare_advice<advise> : prepare_advice<estimate_of>);
    add(judgement_ticket_, prepare_judgement);
    add(reviewing_ ? std::optional{reviewing_->ticket} : std::nullopt, prepare_review);
}

bool Adviser::asked(Ticket ticket) const {
    return ticket == advice_ticket_ || ticket == judgement_ticket_ || (reviewing_ && ticket == reviewing_->ticket);
}

void Adviser::toggle_review(const Play& play) {
    const Tree& tree = play.record().tree;
    if (reviewing_ || shows_review_) {
        reviewing_.reset();
        shows_review_ = false;
    } else if (read_review(play.record()).leads.size() == tree.path_to(tree.end_of_line()).size()) {
        shows_review_ = true;
    } else {
        reviewing_ = {new_ticket(), tree.end_of_line(), play.record().komi()};
    }
}

void Adviser::take(const command::Advised& advised) {
    advice_ = advised.advice;
    advice_ticket_.reset(); // If that was only the estimate, the hints are a new question.
}

void Adviser::take(const command::ReviewProgress& progress) {
    if (reviewing_) {
        reviewing_->share = std::max(reviewing_->share, progress.share);
    }
}

void Adviser::finish_review() {
    reviewing_.reset();
    shows_review_ = true;
}

} // namespace tlg
