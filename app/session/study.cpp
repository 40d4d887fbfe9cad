#include "session/study.hpp"

#include "opponent/situation_of.hpp"

namespace tlg {
namespace {

constexpr LineName line_of_attempt{LineName::Kind::attempt};

Situation before_the_move(const Game& game, Side side) {
    Situation before = situation_of(game, side);
    before.position.undo();
    return before;
}

std::optional<Preview> preview_of(LineName name, const Game& game, const Adviser& adviser) {
    if (!has_line(name, game, adviser)) {
        return std::nullopt;
    }
    if (const auto mistake = mistake_at(game, adviser.review()); mistake && name.kind != LineName::Kind::hint) {
        const Side side = mistake->better.side;
        return name.kind == LineName::Kind::better
                   ? Preview{name, before_the_move(game, side), mistake->better_line(), 1}
                   : Preview{name, situation_of(game, opponent(side)), mistake->punishment, 1};
    }
    const Sequence line = adviser.hinted_lines().at(name.rank);
    return Preview{name, situation_of(game, game.to_play()), line, line.size()};
}

} // namespace

std::optional<Mistake> mistake_at(const Game& game, const Review& review) {
    const auto found = std::ranges::find(review.mistakes, game.line().depth(), &Mistake::depth);
    const bool here = found != review.mistakes.end() && game.record().tree.on_main_line(game.node());
    return here ? std::optional{*found} : std::nullopt;
}

bool has_line(LineName name, const Game& game, const Adviser& adviser) {
    const auto mistake = mistake_at(game, adviser.review());
    switch (name.kind) {
    case LineName::Kind::hint: return name.rank < adviser.hinted_lines().size();
    case LineName::Kind::better: return mistake.has_value();
    case LineName::Kind::punishment: return mistake && !mistake->punishment.empty();
    case LineName::Kind::attempt:
    case LineName::Kind::capture: break;
    }
    return false;
}

std::optional<Study::Turn> Study::turn() const {
    if (challenge_) {
        return Turn{&challenge_->before.position, challenge_->before.side};
    }
    const bool waits =
        trial_ && trial_->state() == CaptureTrial::State::players_move && preview_ && !preview_->can_step(1);
    return waits ? std::optional{Turn{&trial_->situation().position, trial_->situation().side}} : std::nullopt;
}

void Study::toggle_line(LineName name, const Game& game, const Adviser& adviser) {
    const bool shown = preview_ && preview_->name() == name;
    end();
    preview_ = shown ? std::nullopt : preview_of(name, game, adviser);
}

void Study::step(int count) {
    if (preview_) {
        preview_->step(count);
    }
}

void Study::toggle_challenge(const Game& game, const std::optional<Mistake>& mistake) {
    const bool was_set = challenge_.has_value();
    end();
    if (mistake && !was_set) {
        const Situation before = before_the_move(game, mistake->better.side);
        preview_ = Preview{line_of_attempt, before, {}, 0};
        challenge_ = Challenge{before, game.position().now().move.value_or(Move{}).point, *mistake};
    }
}

void Study::start(CaptureTrial trial) {
    end();
    follow(trial_.emplace(std::move(trial)));
}

void Study::join_trial(Side side) {
    if (trial_) {
        start(trial_->joined_by(side));
    }
}

void Study::follow(const CaptureTrial& trial) {
    preview_ = trial.preview();
    job_.clear();
    job_.ask_while(trial.state() == CaptureTrial::State::computers_move, [&] { return trial.request(); });
}

void Study::attempt(std::optional<Point> point) {
    if (trial_) {
        trial_->play(point);
        follow(*trial_);
    } else if (challenge_) {
        challenge_->tried = Move{challenge_->before.side, point};
        challenge_->verdict.reset();
        preview_ = Preview{line_of_attempt, challenge_->before, {point}, 1};
        job_.ask(request::Attempt{challenge_->before, challenge_->played, challenge_->mistake, point});
    }
}

void Study::take(const command::Attempted& attempted) {
    job_.clear();
    if (challenge_) {
        challenge_->verdict = attempted.attempt;
        Sequence line = attempted.attempt.follow_up;
        line.insert(line.begin(), challenge_->tried.value_or(Move{}).point);
        preview_ = Preview{line_of_attempt, challenge_->before, line, 1};
    }
}

} // namespace tlg
