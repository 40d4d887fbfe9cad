#include "session/adviser.hpp"

#include "review/review.hpp"

namespace tlg {

void Adviser::follow(const Game& game, bool position_changed, bool record_changed) {
    if (position_changed) {
        shows_hint_ = shows_hint_ && analysing_;
        advice_.reset();
        analysis_.reset();
        advice_job_.clear();
        analysis_job_.clear();
    }
    const bool playing = game.phase() == Phase::playing;
    const bool lacks_advice = (shows_hint_ && hints().empty()) || (shows_estimate_ && !advice_);
    advice_job_.ask_while(playing && !analysing_ && lacks_advice,
                          [&] { return request::Advice{situation_of(game, game.to_play()), shows_hint_}; });
    analysis_job_.ask_while(playing && analysing_ && (analysis_job_.busy() || !analysis_),
                            [&] { return request::Analysis{situation_of(game, game.to_play())}; });

    if (reviewing_ && reviewing_->end != game.played().end()) {
        stop_reviewing();
    } else if (reviewing_ && reviewing_->komi != game.record().komi()) {
        start_review(game);
    }
    const bool has_review = !review_.leads.empty();
    if (record_changed || shows_review_ != has_review) {
        review_ = shows_review_ ? held_review_.of(game) : Review{};
        shows_review_ = !review_.leads.empty();
    }
}

void Adviser::add_jobs(std::vector<Job>& jobs) const {
    for (const auto& job : {advice_job_.job(), analysis_job_.job(), review_job_.job()}) {
        if (job) {
            jobs.push_back(*job);
        }
    }
}

bool Adviser::asked(JobId id) const {
    return advice_job_.holds(id) || analysis_job_.holds(id) || review_job_.holds(id);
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

void Adviser::start_review(const Game& game) {
    reviewing_ = {game.played().end(), game.record().komi()};
    review_job_.ask(request::Review{whole_game(game)});
}

void Adviser::stop_reviewing() {
    reviewing_.reset();
    review_job_.clear();
}

void Adviser::toggle_review(const Game& game) {
    if (in_review()) {
        stop_reviewing();
        shows_review_ = false;
        return;
    }
    if (!held_review_.is_whole(game)) { // The game may have come with one.
        held_review_ = {read_review(game.record()), game};
    }
    shows_review_ = held_review_.is_whole(game);
    if (shows_review_) {
        review_ = held_review_.of(game);
    } else {
        start_review(game);
    }
}

void Adviser::take(const command::Advised& advised) {
    advice_ = advised.advice;
    advice_job_.clear(); // If that was only the estimate, the hints are a new question.
}

void Adviser::take(const command::Analysed& analysed) {
    analysis_ = analysed.analysis;
    if (analysed.last) {
        analysis_job_.clear();
    }
}

void Adviser::take(const command::ReviewProgress& progress) {
    if (reviewing_) {
        reviewing_->share = std::max(reviewing_->share, progress.share);
        if (!progress.draft.leads.empty()) {
            reviewing_->draft = progress.draft;
        }
    }
}

void Adviser::take(const command::Reviewed& reviewed, const Game& game) {
    stop_reviewing();
    held_review_ = {reviewed.review, game};
    review_ = held_review_.of(game);
    shows_review_ = true;
}

} // namespace tlg
