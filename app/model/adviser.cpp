#include "model/adviser.hpp"

#include "core/parallel.hpp"
#include "player/review.hpp"
#include "player/visits.hpp"

namespace tlg {
namespace {

/// Has a ticket for as long as something is `wanted`.
void keep_asking(std::optional<Ticket>& ticket, bool wanted) {
    ticket = wanted ? std::optional{ticket ? *ticket : new_ticket()} : std::nullopt;
}

Job::Work prepare_advice(HintSource consult, const Play& play, Ticket ticket) {
    return [consult, ticket, situation = situation_of(play, play.to_play())](const Workbench& bench) {
        auto advice = std::make_shared<const Advice>(consult(*bench.make_analyser(1), situation, bench.stop));
        bench.answer_unless_stopped(command::Advised{ticket, std::move(advice)});
    };
}

/// It reads four times as far at each turn, and then lets the processor rest.
Job::Work prepare_analysis(const Play& play, Ticket ticket) {
    return [ticket, situation = situation_of(play, play.to_play())](const Workbench& bench) {
        constexpr Visits first_look{.times_points = 11'000, .fewest = 16, .most = 100};
        constexpr int turns = 4;
        const auto analyser = bench.make_analyser(1);
        int visits = first_look.on(situation.board().geometry());
        for (int turn = 1; turn <= turns && !bench.stop.stop_requested(); ++turn, visits *= 4) {
            auto found = std::make_shared<const Analysis>(analyser->run(situation, {.playouts = visits}, bench.stop));
            bench.answer_unless_stopped(command::Analysed{ticket, std::move(found), turn == turns});
        }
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
        const auto draft = [&](const Review& sketch) {
            bench.answer_unless_stopped(command::ReviewProgress{ticket, 0, sketch.leads});
        };
        bench.answer_unless_stopped(
            command::Reviewed{ticket, review(bench.make_analyser, game, all_cores(), progress, bench.stop, draft)});
    };
}

/// Whether the record has a review that reaches the last move of its main line.
bool is_reviewed(const Record& record) {
    const std::vector<NodeId> line = record.tree.path_to(record.tree.end_of_line());
    const std::size_t reviewed = read_review(record).leads.size();
    return reviewed > 0 && std::ranges::none_of(std::span{line}.subspan(reviewed),
                                                [&](NodeId node) { return record.move(node).has_value(); });
}

} // namespace

void Adviser::follow(const Play& play, bool position_changed, bool record_changed) {
    if (position_changed) {
        shows_hint_ = shows_hint_ && analysing_;
        advice_.reset();
        analysis_.reset();
        advice_ticket_ = analysis_ticket_ = std::nullopt;
    }
    const bool playing = play.phase() == Phase::playing;
    const bool lacks_advice = (shows_hint_ && hints().empty()) || (shows_estimate_ && !advice_);
    keep_asking(advice_ticket_, playing && !analysing_ && lacks_advice);
    keep_asking(analysis_ticket_, playing && analysing_ && (analysis_ticket_ || !analysis_));

    if (reviewing_ && reviewing_->end != play.played().end()) {
        reviewing_.reset();
    } else if (reviewing_ && reviewing_->komi != play.record().komi()) {
        start_review(play);
    }
    const bool has_review = !review_.leads.empty();
    if (record_changed || shows_review_ != has_review) {
        review_ = shows_review_ ? read_review(play.record()) : Review{};
        shows_review_ = !review_.leads.empty();
    }
}

void Adviser::add_jobs(const Play& play, std::vector<Job>& jobs) const {
    const auto add = [&](std::optional<Ticket> ticket, auto prepare) {
        if (ticket) {
            jobs.push_back({*ticket, std::bind_front(prepare, std::cref(play), *ticket)});
        }
    };
    add(advice_ticket_, std::bind_front(prepare_advice, shows_hint_ ? hint_source_ : estimate_of));
    add(analysis_ticket_, prepare_analysis);
    add(reviewing_ ? std::optional{reviewing_->ticket} : std::nullopt, prepare_review);
}

bool Adviser::asked(Ticket ticket) const {
    return ticket == advice_ticket_ || ticket == analysis_ticket_ || (reviewing_ && ticket == reviewing_->ticket);
}

std::vector<Sequence> Adviser::hinted_lines() const {
    std::vector<Sequence> lines;
    std::ranges::transform(best_moves(), std::back_inserter(lines), &Candidate::line);
    if (shows_hint_) {
        std::ranges::transform(hints(), std::back_inserter(lines), &Hint::line);
    }
    return lines;
}

const Ownership* Adviser::ownership() const {
    if (analysis_) {
        return &analysis_->ownership;
    }
    return advice_ ? &advice_->ownership : nullptr;
}

std::span<const Candidate> Adviser::best_moves() const {
    if (!analysis_) {
        return {};
    }
    const std::vector<Candidate>& moves = analysis_->candidates;
    const auto read = std::ranges::find(moves, 0, &Candidate::visits) - moves.begin();
    return std::span{moves}.first(static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(read, 1, 3)));
}

void Adviser::toggle_analysis() {
    shows_hint_ = shows_estimate_ = analysing_ = !analysing_;
    advice_.reset();
    analysis_.reset();
}

void Adviser::start_review(const Play& play) {
    reviewing_ = {new_ticket(), play.played().end(), play.record().komi()};
}

void Adviser::toggle_review(const Play& play) {
    if (reviewing_ || shows_review_) {
        reviewing_.reset();
        shows_review_ = false;
    } else if (is_reviewed(play.record())) {
        shows_review_ = true;
    } else {
        start_review(play);
    }
}

void Adviser::take(const command::Advised& advised) {
    advice_ = advised.advice;
    advice_ticket_.reset(); // If that was only the estimate, the hints are a new question.
}

void Adviser::take(const command::Analysed& analysed) {
    analysis_ = analysed.analysis;
    keep_asking(analysis_ticket_, !analysed.last);
}

void Adviser::take(const command::ReviewProgress& progress) {
    if (reviewing_) {
        reviewing_->share = std::max(reviewing_->share, progress.share);
        reviewing_->leads = progress.leads.empty() ? reviewing_->leads : progress.leads;
    }
}

void Adviser::finish_review() {
    reviewing_.reset();
    shows_review_ = true;
}

} // namespace tlg
