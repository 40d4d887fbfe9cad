#include "modes/exercise_mode.hpp"

#include "core/strings.hpp"
#include "exercises/practice.hpp"
#include "exercises/puzzle_list.hpp"
#include "session/permission.hpp"
#include "text/language.hpp"

namespace tlg {
namespace {

constexpr double seconds_between_moves = 0.75;
constexpr double seconds_to_see_a_refutation = 2.5;

bool is_a_try(const auto& command) {
    return is_one_of<command::Choose, command::Type, command::Inspect, command::Orbited>(command);
}

} // namespace

ExerciseMode::ExerciseMode(std::unique_ptr<const Exercise> exercise, Profile& profile,
                           std::optional<tsumego::Theme> theme)
    : exercise_{std::move(exercise)},
      profile_{&profile},
      lesson_games_{profile.storage()},
      session_{Game{exercise_->start()}, profile.settings()} {
    const std::string& id = exercise_->id();
    const Progress& progress = profile.progress();
    if (format() == Format::puzzle) {
        occasion_ = {.theme = theme,
                     .daily = id == daily_puzzle(profile.now()).id,
                     .seen_before = std::ranges::count(progress.puzzle_attempts, id, &PuzzleAttempt::puzzle) > 0,
                     .rating = puzzle_rating(progress)};
    }
    if (id == first_for_beginners && progress.solved_exercises.empty()) {
        profile.settings().coach = true;
    }
    auto left = format() == Format::contest ? lesson_games_.load(id) : std::nullopt;
    begin(left && left->geometry == game().geometry() ? *std::move(left) : exercise_->start());
    note_lesson();
}

void ExerciseMode::begin(Record record) {
    session_ = Session{Game{std::move(record)}, profile_->settings()};
    session_.forbid_resigning(); // A learner should see a game through to its count.
    turns_ = {{game().node()}};
    correction_.clear();
    touched_ = false;
    take(exercise_->opening());
    touched_ = game().node() != NodeId::root;
}

Permission ExerciseMode::can(const Command& command) const {
    const Overloaded rules{
        [&](const GameCommand& it) { return can_play(it); },
        [&](const ViewCommand& it) { return can_view(it); },
        [&](const Reply& it) { return allowed_if(std::ranges::count(jobs(), job_of(it), &Job::id) > 0); },
        [&](const FileCommand&) { return allowed_if(is_left_by(command)); },
        [&](const ModeCommand&) {
            return allowed_if(is_one_of<command::Retry>(command) ? touched_ && format() != Format::puzzle
                                                                 : !is_one_of<command::DismissTip>(command));
        },
        [&](const AppCommand& it) {
            const auto* start = std::get_if<command::StartExercise>(&it);
            return allowed_if(start == nullptr || start->id != exercise_->id() || touched_);
        },
    };
    return std::visit(rules, command);
}

Permission ExerciseMode::can_play(const GameCommand& command) const {
    using namespace command;
    if (is_one_of<Undo>(command)) {
        if (format() == Format::contest) {
            return permission_for(session_, command);
        }
        return allowed_if(format() == Format::puzzle ? game().node() != NodeId::root : touched_);
    }
    if (format() == Format::lesson && failed()) {
        return allowed_if(is_a_try(command));
    }
    const auto* typed = std::get_if<Type>(&command);
    if (format() == Format::puzzle && typed != nullptr && lower_case(trimmed(typed->text)) == "pass") {
        return allowed_if(false, tr("A puzzle is never solved by passing."));
    }
    if (format() == Format::count && game().phase() == Phase::playing && is_one_of<Choose, Type>(command)) {
        return allowed_if(false, tr("Nothing is left to gain here. Press Pass."));
    }
    const bool belongs =
        is_one_of<Choose, Type>(command) ||
        (format() != Format::puzzle && is_one_of<Pass, AcceptCount, CountAnyway, ResetMarks>(command)) ||
        (format() == Format::contest && is_one_of<PlayOn, FinishGame, FillNeutral, MoveNow, Resign>(command));
    return belongs && state() == State::trying ? permission_for(session_, command) : allowed_if(false);
}

Permission ExerciseMode::can_view(const ViewCommand& command) const {
    using namespace command;
    bool belongs = format() == Format::puzzle
                       ? is_one_of<Inspect, InspectNext, ActivateFloor, ToggleFade, Announce>(command)
                       : !is_one_of<ToggleReview>(command);
    if (is_one_of<ToggleHint>(command)) {
        belongs = state() == State::trying;
        if (format() != Format::contest) {
            return allowed_if(belongs && turns_.back().hints < hints().size());
        }
    }
    return belongs ? permission_for(session_, command) : allowed_if(false);
}

bool ExerciseMode::is_left_by(const Command& command) {
    using namespace command;
    return is_one_of<NewGame, SwitchSize, Open, Paste, Receive, PickGame, Quit>(command);
}

void ExerciseMode::apply(const Command& command) {
    using namespace command;
    const auto* reply = std::get_if<Reply>(&command);
    const bool undoes = is_one_of<Undo>(command) && format() != Format::contest;
    if (const auto* tick = find_command<Tick>(&command)) {
        pass_time(tick->seconds);
    } else if (is_one_of<Cancel>(command)) {
        session_.back_out();
    } else if (reply != nullptr && job_.holds(job_of(*reply))) {
        take(exercise_->ruling_in(*reply, game()));
    } else if (is_one_of<ToggleHint>(command) && format() != Format::contest) {
        turns_.back().hints += 1;
        correction_.clear();
        touched_ = true;
        note_success(false);
    } else if (undoes && format() == Format::puzzle) {
        if (game().node() == turns_.back().node) {
            turns_.pop_back();
        }
        take_back();
    } else if (undoes || is_one_of<Retry>(command)) {
        begin(exercise_->start());
    } else {
        hand_on(command);
    }
    note_lesson();
}

void ExerciseMode::hand_on(const Command& command) {
    if (format() == Format::lesson && failed() && is_a_try(command)) {
        take_back();
    }
    const int moves = game().position().now().moves;
    session_.apply(command);
    const bool moved = game().position().now().moves > moves;
    if (moved) {
        correction_.clear();
        touched_ = true;
    }
    if (state() == State::trying || is_one_of<command::Undo>(command)) {
        const Overloaded outcomes{
            [](std::monostate) {},
            [&](Ruling ruling) { take(std::move(ruling)); },
            [&](Request request) { job_.ask(std::move(request)); },
        };
        std::visit(outcomes, exercise_->judge(session_, command, moved));
    }
}

void ExerciseMode::take(Ruling ruling) {
    job_.clear();
    coming_.assign(ruling.line.begin(), ruling.line.end());
    waited_ = 0;
    if (ruling.kind == Ruling::Kind::solved || ruling.kind == Ruling::Kind::wrong) {
        note_success(ruling.kind == Ruling::Kind::solved);
        correction_.clear();
        touched_ = true;
    }
    ruling_ = std::move(ruling);
    go_on();
}

/// Once the answer to a right move has been played, it is the player's turn again.
void ExerciseMode::go_on() {
    if (!ruling_ || ruling_->kind != Ruling::Kind::goes_on || !coming_.empty()) {
        return;
    }
    const Turn turn{game().node(), ruling_->next};
    if (!touched_) {
        turns_ = {turn};
    } else if (!ruling_->line.empty() && format() != Format::count) {
        turns_.push_back(turn);
    }
    ruling_.reset();
}

void ExerciseMode::take_back() {
    correction_ = format() == Format::lesson ? remark() : "";
    job_.clear();
    ruling_.reset();
    coming_.clear();
    session_.apply(command::GoTo{turns_.back().node});
}

void ExerciseMode::pass_time(double seconds) {
    const auto left = next_change();
    if (!left || seconds < *left) {
        waited_ += left ? seconds : 0;
        return;
    }
    waited_ = 0;
    if (coming_.empty()) {
        take_back();
        return;
    }
    auto point = coming_.front();
    coming_.pop_front();
    // The line against a player's own mistake comes from a search that knows only the simple ko.
    if (!game().position().check({game().to_play(), point})) {
        point.reset();
        coming_.clear();
    }
    session_.answer_with(point);
    go_on();
}

std::optional<double> ExerciseMode::next_change() const {
    if (!coming_.empty()) {
        return seconds_between_moves - waited_;
    }
    return format() == Format::lesson && failed() ? std::optional{seconds_to_see_a_refutation - waited_} : std::nullopt;
}

void ExerciseMode::note_success(bool success) {
    if (!success_ && format() == Format::puzzle && !exercise_->place_in_file()) {
        Progress& progress = profile_->progress();
        progress.puzzle_attempts.push_back(
            {exercise_->id(), progress.time_of_entry(profile_->now()), exercise_->difficulty().value_or(0), success});
    }
    success_ = success_.value_or(success);
}

void ExerciseMode::note_lesson() {
    const Lesson* lesson = exercise_->lesson();
    if (lesson == nullptr) {
        return;
    }
    const bool solved = state() == State::solved;
    if (solved) {
        profile_->progress().solve(lesson->id);
    }
    const Lesson* to_resume = solved ? lesson_after(*lesson) : lesson;
    profile_->progress().leave_lessons_at(to_resume != nullptr ? to_resume->id : "", profile_->now());
    lesson_games_.follow(lesson->id, session_, has_game_under_way());
}

ExerciseMode::State ExerciseMode::state() const {
    if (!ruling_) {
        return job_.busy() ? State::waiting : State::trying;
    }
    if (ruling_->kind == Ruling::Kind::wrong || ruling_->kind == Ruling::Kind::unknown) {
        return coming_.empty() ? State::refuted : State::refuting;
    }
    return coming_.empty() ? State::solved : State::waiting;
}

bool ExerciseMode::has_game_under_way() const {
    return format() == Format::contest && state() == State::trying && game().node() != NodeId::root;
}

std::optional<Point> ExerciseMode::hinted_point() const {
    const Turn& turn = turns_.back();
    return state() == State::trying && turn.hints > 0 && turn.hints == hints().size() ? turn.answer : std::nullopt;
}

BoardScene ExerciseMode::scene(std::optional<Point> pointed) const {
    BoardScene scene = scene_of(session_, pointed);
    if (Pointing& pointing = scene.pointing;
        pointing.ghost && (failed() || !can(command::Choose{pointing.ghost->point}))) {
        pointing.ghost.reset();
        pointing.doomed = pointing.lit = {};
    }
    if (const auto point = hinted_point()) {
        scene.hints = {*point};
    }
    exercise_->decorate(scene, game(), ruling_ && state() != State::waiting ? &*ruling_ : nullptr);
    return scene;
}

/// In a puzzle the referee would give the answer away, and once a game is decided the computer plays no more.
std::vector<Job> ExerciseMode::jobs() const {
    std::vector<Job> jobs = format() == Format::puzzle ? std::vector<Job>{} : session_.jobs();
    std::erase_if(jobs, [&](const Job& job) { return state() != State::trying && session_.opponent().asked(job.id); });
    if (const auto& job = job_.job()) {
        jobs.push_back(*job);
    }
    return jobs;
}

std::string ExerciseMode::remark() const {
    if (format() == Format::puzzle && state() == State::refuting) {
        return tr("That does not work. Watch what follows.");
    }
    if (ruling_ && state() != State::waiting) {
        return exercise_->explain(*ruling_, game());
    }
    if (std::string words = correction_.empty() ? exercise_->commentary(session_) : tr_again(correction_);
        !words.empty()) {
        return words;
    }
    if (state() != State::trying) {
        return {};
    }
    if (const std::size_t asked = turns_.back().hints; asked > 0) {
        return hints().at(asked - 1);
    }
    return turns_.size() > 1 ? tr("Good so far. Keep going.") : "";
}

} // namespace tlg
