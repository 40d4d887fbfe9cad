#include "modes/lesson.hpp"

#include "model/permission.hpp"
#include "player/first_capture.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace tlg {
namespace {

constexpr double seconds_to_answer = 0.7;
constexpr double seconds_to_see_a_refutation = 2.5;

Record starting_position(const Exercise& exercise, std::optional<Record> game) {
    if (game && exercise.is_contest() && game->geometry == exercise.record.geometry) {
        return *std::move(game);
    }
    Record start = record_up_to(exercise.record, NodeId::root);
    start.set_comment(NodeId::root, "");
    return start;
}

/// The usual hints play for points, and would lose a game that the first capture wins.
Advice first_capture_advice(Analyser& analyser, const Situation& situation, const std::stop_token& stop) {
    Advice advice = estimate_of(analyser, situation, stop);
    advice.hints = {first_capture_hint(situation)};
    return advice;
}

} // namespace

Lesson::Lesson(const Exercise& exercise, const Settings& settings, std::optional<Record> game)
    : exercise_{&exercise},
      session_{Play{starting_position(exercise, std::move(game))},
               settings,
               {.hints = exercise.task == Task::first_capture ? first_capture_advice : advise}},
      goal_{exercise.goal} {
    if (const auto first = exercise.main_move(node_); first && first->side != exercise.learner) {
        answer_ = first;
    }
    touched_ = moves() > 0;
    session_.forbid_resigning(); // A learner should see a game through to its count.
}

Permission Lesson::can(const Command& command) const {
    using namespace command;
    const bool trying = state_ == State::trying;
    const auto in_session = [&](bool condition, const auto& it) {
        return condition ? permission_for(session_, it) : allowed_if(false);
    };
    const Overloaded rules{
        [&](const GameCommand& it) { return can_play(it); },
        [&](const ViewCommand& it) {
            if (is_one_of<ToggleHint>(command)) {
                return exercise_->is_contest() ? in_session(trying, it) : allowed_if(trying && !busy() && has_hint());
            }
            return in_session(!is_one_of<ToggleReview>(command), it);
        },
        [&](const Reply& it) { return in_session(trying || !is_one_of<Decided>(command), it); },
        [&](const FileCommand&) { return allowed_if(is_left_by(command)); },
        [&](const LessonCommand& it) {
            const auto* solved = std::get_if<Solved>(&it);
            return allowed_if(solved != nullptr ? query_ && query_->ticket == solved->ticket
                                                : touched_ || !is_one_of<Retry>(command));
        },
        [](const PuzzleCommand& it) { return allowed_if(sets_a_puzzle(it)); },
        [&](const AppCommand& it) {
            const auto* start = std::get_if<StartLesson>(&it);
            return allowed_if(start == nullptr || start->id != exercise_->id || touched_);
        },
    };
    return std::visit(rules, command);
}

Permission Lesson::can_play(const GameCommand& command) const {
    using namespace command;
    const bool contest = exercise_->is_contest();
    if (is_one_of<Undo>(command)) {
        return contest ? permission_for(session_, command) : allowed_if(touched_);
    }
    if (refuting()) {
        return allowed_if(is_a_try(command));
    }
    if (exercise_->task == Task::count && play().phase() == Phase::playing && is_one_of<Choose, Type>(command)) {
        return allowed_if(false, tr("Nothing is left to gain here. Press Pass."));
    }
    const bool belongs = is_one_of<Choose, Type, Pass>(command)
                             ? !busy()
                             : is_one_of<AcceptCount, CountAnyway, ResetMarks>(command) ||
                                   (contest && is_one_of<PlayOn, FinishGame, FillNeutral, MoveNow, Resign>(command));
    return state_ == State::trying && belongs ? permission_for(session_, command) : allowed_if(false);
}

bool Lesson::is_a_try(const Command& command) const {
    using namespace command;
    return is_one_of<Choose, Type>(command) || (exercise_->task == Task::inspect && is_one_of<Inspect>(command)) ||
           (exercise_->task == Task::orbit && is_one_of<Orbited>(command));
}

bool Lesson::is_restarted_by(const Command& command) const {
    return is_one_of<command::Retry>(command) || (is_one_of<command::Undo>(command) && !exercise_->is_contest());
}

bool Lesson::is_left_by(const Command& command) {
    using namespace command;
    return is_one_of<LeaveLesson, NewGame, SwitchSize, Open, Paste, PlayComputer, Quit>(command);
}

void Lesson::apply(const Command& command) {
    const auto* own = std::get_if<LessonCommand>(&command);
    if (const auto* solved = std::get_if<command::Solved>(own)) {
        take(*solved);
    } else if (is_one_of<command::ToggleHint>(command) && !exercise_->is_contest()) {
        give_hint();
    } else {
        hand_on(command);
    }
}

void Lesson::hand_on(const Command& command) {
    if (refuting() && is_a_try(command)) {
        take_back();
    }
    const Checkpoint before{moves(), goal_, node_};
    session_.apply_any(command);
    const bool moved = moves() > before.moves;
    if (moved) {
        checkpoint_ = before;
        verdict_.clear();
    }
    if (state_ == State::trying || is_one_of<command::Undo>(command)) {
        watch(command, moved);
    }
    touched_ = touched_ || moved || state_ != State::trying;
}

void Lesson::pass_time(double seconds) {
    const auto left = next_change();
    if (!left || seconds < *left) {
        waited_ += left ? seconds : 0;
        return;
    }
    waited_ = 0;
    if (const auto move = std::exchange(answer_, std::nullopt)) {
        play_answer(*move);
    } else {
        take_back();
    }
}

std::optional<double> Lesson::next_change() const {
    if (answer_) {
        return seconds_to_answer - waited_;
    }
    return refuting() && !query_ ? std::optional{seconds_to_see_a_refutation - waited_} : std::nullopt;
}

void Lesson::play_answer(Move move) {
    session_.apply(command::Type{text::notation(move, play().geometry())});
    node_ = exercise_->child_with(node_, move);
    goal_.moves -= move.side == goal_.doer && goal_.limited() ? 1 : 0;
    if (state_ != State::failed) {
        state_ = exercise_->task == Task::follow && !exercise_->main_move(node_) ? State::solved : state_;
    } else if (exercise_->task == Task::solve && goal_.doer != exercise_->learner && goal_.moves > 0 &&
               !goal_.reached(Stones<Bitboard>{play().board()})) {
        query_ = Query{Query::Kind::refutation}; // A learner who has failed to prevent the goal sees it reached.
    }
}

/// The correction stays, to be read beside the position that it is about.
void Lesson::take_back() {
    while (moves() > checkpoint_.moves) {
        session_.apply(command::Undo{});
    }
    goal_ = checkpoint_.goal;
    node_ = checkpoint_.node;
    state_ = State::trying;
    query_.reset();
    answer_.reset();
    waited_ = 0;
}

std::vector<Job> Lesson::jobs() const {
    std::vector<Job> jobs = session_.jobs();
    std::erase_if(jobs,
                  [&](const Job& job) { return state_ != State::trying && session_.opponent().asked(job.ticket); });
    if (query_) {
        jobs.push_back({query_->ticket, [this, query = *query_] { return prepare(query); }});
    }
    return jobs;
}

bool Lesson::has_game_under_way() const {
    return exercise_->is_contest() && state_ == State::trying && moves() > 0;
}

std::string Lesson::step_to_resume() const {
    const Exercise* step = state_ == State::solved ? exercise_after(*exercise_) : exercise_;
    return step != nullptr ? step->id : "";
}

bool Lesson::has_hint() const {
    const bool has_point = exercise_->task == Task::solve || exercise_->main_move(node_).value_or(Move{}).point;
    return (!hinted_ && !exercise_->hint.empty()) || (has_point && !hinted_point_);
}

void Lesson::give_hint() {
    touched_ = true;
    verdict_.clear();
    if (!std::exchange(hinted_, true) && !exercise_->hint.empty()) {
        return;
    }
    if (const auto move = exercise_->main_move(node_)) {
        hinted_point_ = move->point;
    } else {
        query_ = Query{Query::Kind::hint};
    }
}

Bitboard Lesson::targets() const {
    return exercise_->record.markup(NodeId::root).triangles & play().board().stones();
}

std::string step_to_take_up(std::string_view first, const Progress& progress) {
    std::optional<std::string> unsolved;
    for (const Exercise* step = exercise_named(first); step != nullptr; step = exercise_after(*step)) {
        if (step->id == progress.lesson.exercise) {
            return step->id;
        }
        if (!unsolved && !progress.has_solved(step->id)) {
            unsolved = step->id;
        }
    }
    return unsolved.value_or(std::string{first});
}

} // namespace tlg
