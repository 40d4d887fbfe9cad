#include "model/study.hpp"

#include "player/situation_of.hpp"

namespace tlg {
namespace {

constexpr LineName line_of_attempt{LineName::Kind::attempt};

Situation before_the_move(const Play& play, Side side) {
    Situation before = situation_of(play, side);
    before.game.undo();
    return before;
}

} // namespace

std::optional<Mistake> mistake_at(const Play& play, const Review& review) {
    const auto found = std::ranges::find(review.mistakes, play.line().depth(), &Mistake::depth);
    const bool here = found != review.mistakes.end() && play.record().tree.on_main_line(play.node());
    return here ? std::optional{*found} : std::nullopt;
}

bool has_line(LineName name, const Play& play, const Adviser& adviser) {
    const auto mistake = mistake_at(play, adviser.review());
    switch (name.kind) {
    case LineName::Kind::hint: return name.rank < adviser.hinted_lines().size();
    case LineName::Kind::better: return mistake.has_value();
    case LineName::Kind::punishment: return mistake && !mistake->punishment.empty();
    case LineName::Kind::attempt:
    case LineName::Kind::capture: break;
    }
    return false;
}

std::optional<Preview> preview_of(LineName name, const Play& play, const Adviser& adviser) {
    if (!has_line(name, play, adviser)) {
        return std::nullopt;
    }
    if (const auto mistake = mistake_at(play, adviser.review()); mistake && name.kind != LineName::Kind::hint) {
        const Side side = mistake->better.side;
        return name.kind == LineName::Kind::better
                   ? Preview{name, before_the_move(play, side), mistake->better_line(), 1}
                   : Preview{name, situation_of(play, opponent(side)), mistake->punishment, 1};
    }
    const Sequence line = adviser.hinted_lines().at(name.rank);
    return Preview{name, situation_of(play, play.to_play()), line, line.size()};
}

std::optional<Study::Turn> Study::turn() const {
    if (challenge_) {
        return Turn{&challenge_->before.game, challenge_->before.side};
    }
    const bool waits =
        trial_ && trial_->state() == CaptureTrial::State::players_move && preview_ && !preview_->can_step(1);
    return waits ? std::optional{Turn{&trial_->game(), trial_->owner()}} : std::nullopt;
}

std::optional<Job> Study::job() const {
    if (trial_) {
        return trial_->job();
    }
    if (!ticket_ || !challenge_) {
        return std::nullopt;
    }
    return Job{*ticket_, [&posed = *challenge_, ticket = *ticket_]() -> Job::Work {
                   return [it = posed, ticket](const Workbench& bench) {
                       const Attempt attempt = judge_attempt(*bench.make_analyser(1), it.before, it.played, it.mistake,
                                                             it.tried.value_or(Move{}).point, bench.stop);
                       bench.answer_unless_stopped(command::Attempted{ticket, attempt});
                   };
               }};
}

void Study::show(std::optional<Preview> preview) {
    end();
    preview_ = std::move(preview);
}

void Study::step(int count) {
    if (preview_) {
        preview_->step(count);
    }
}

void Study::pose(const Play& play, const Mistake& mistake) {
    Situation before = before_the_move(play, mistake.better.side);
    show(Preview{line_of_attempt, before, {}, 0});
    challenge_ = Challenge{std::move(before), play.game().position().move.value_or(Move{}).point, mistake};
}

void Study::start(CaptureTrial trial) {
    show(trial.preview());
    trial_ = std::move(trial);
}

void Study::attempt(std::optional<Point> point) {
    if (trial_) {
        trial_->play(point);
        preview_ = trial_->preview();
    } else if (challenge_) {
        challenge_->tried = Move{challenge_->before.side, point};
        challenge_->verdict.reset();
        preview_ = Preview{line_of_attempt, challenge_->before, {point}, 1};
        ticket_ = new_ticket();
    }
}

void Study::take(const command::Attempted& attempted) {
    ticket_.reset();
    if (challenge_) {
        challenge_->verdict = attempted.attempt;
        Sequence line = attempted.attempt.follow_up;
        line.insert(line.begin(), challenge_->tried.value_or(Move{}).point);
        preview_ = Preview{line_of_attempt, challenge_->before, line, 1};
    }
}

} // namespace tlg
