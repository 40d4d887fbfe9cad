#include "modes/lesson.hpp"

#include "model/permission.hpp"
#include "player/first_capture.hpp"
#include "player/situation_of.hpp"
#include "text/language.hpp"
#include "text/words.hpp"
#include "tutorial/coaching.hpp"

#include <algorithm>

namespace tlg {
namespace {

using Task = Exercise::Task;

constexpr double seconds_to_answer = 0.7;

Record starting_position(const Exercise& exercise) {
    Record start = record_up_to(exercise.record, NodeId::root);
    start.set_comment(NodeId::root, "");
    return start;
}

std::optional<NodeId> child_with(const Record& record, std::optional<NodeId> node, Move move) {
    for (const NodeId child : node ? record.tree.children(*node) : std::span<const NodeId>{}) {
        if (record.move(child) == move) {
            return child;
        }
    }
    return std::nullopt;
}

std::optional<Move> main_move(const Record& record, std::optional<NodeId> node) {
    return node && !record.tree.children(*node).empty() ? record.move(record.tree.children(*node).front())
                                                        : std::nullopt;
}

/// Whether the learner's cause still holds after their move, and how the other side goes on if it is not over.
command::Solved verdict_on(Game game, const Goal& goal, Side learner, std::optional<Move> written_answer) {
    const Side other = opponent(learner);
    const bool doing = learner == goal.doer;
    if (can_force(game, goal, other) != doing) {
        return {.holds = false, .move = Move{other, best_move(game, goal, other)}};
    }
    if (goal.reached(game.board()) || goal.lost(game.board())) {
        return {};
    }
    if (written_answer || doing) {
        return {.move = written_answer ? written_answer : Move{other, best_move(game, goal, other)}};
    }
    const auto attempt = threat(game, goal);
    return {.move = attempt ? std::optional{Move{other, attempt}} : std::nullopt};
}

/// The usual hints play for points, and would lose a game that the first capture wins.
Job::Work prepare_first_capture_advice(const Play& play, Ticket ticket) {
    return [ticket, situation = situation_of(play, play.to_play())](const Workbench& bench) {
        Advice advice = estimate_of(*bench.make_analyser(1), situation, bench.stop);
        advice.hints = {first_capture_hint(situation)};
        bench.answer(command::Advised{ticket, std::make_shared<const Advice>(std::move(advice))});
    };
}

} // namespace

Lesson::Lesson(const Exercise& exercise, const Settings& settings)
    : exercise_{&exercise}, session_{Play{starting_position(exercise)}, settings}, goal_{exercise.goal} {
    if (const auto first = main_move(exercise.record, node_); first && first->side != exercise.learner) {
        answer_ = first;
    }
    session_.forbid_resigning(); // A learner should see a game through to its count.
}

Permission Lesson::can(const Command& command) const {
    using namespace command;
    const bool game = exercise_->is_game();
    const bool trying = state_ == State::trying;
    const auto in_session = [&](bool condition, const auto& it) {
        return condition ? permission_for(session_, it) : allowed_if(false);
    };
    const Overloaded rules{
        [&](const GameCommand& it) {
            if (is_one_of<Undo>(command)) {
                return game ? permission_for(session_, it) : allowed_if(touched_);
            }
            return in_session(is_one_of<Choose, Type, Pass>(command)
                                  ? trying && !busy()
                                  : trying && game &&
                                        is_one_of<AcceptCount, PlayOn, FillNeutral, MoveNow, Resign>(command),
                              it);
        },
        [&](const ViewCommand& it) {
            if (is_one_of<ToggleHint>(command)) {
                return game ? in_session(trying, it) : allowed_if(trying && !busy() && has_hint());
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

bool Lesson::is_restarted_by(const Command& command) const {
    return is_one_of<command::Retry>(command) || (is_one_of<command::Undo>(command) && !exercise_->is_game());
}

bool Lesson::is_left_by(const Command& command) {
    using namespace command;
    return is_one_of<LeaveLesson, NewGame, SwitchSize, Open, Paste, PlayComputer, Quit>(command);
}

void Lesson::apply(const Command& command) {
    const auto* own = std::get_if<LessonCommand>(&command);
    if (const auto* solved = std::get_if<command::Solved>(own)) {
        take(*solved);
    } else if (is_one_of<command::ToggleHint>(command) && !exercise_->is_game()) {
        give_hint();
    } else {
        const int moves = play().game().position().moves;
        session_.apply_any(command);
        if (state_ == State::trying || is_one_of<command::Undo>(command)) {
            watch(command, play().game().position().moves > moves);
        }
        touched_ = touched_ || play().game().position().moves > moves || state_ != State::trying;
    }
}

void Lesson::pass_time(double seconds) {
    waited_ += answer_ ? seconds : 0;
    if (!answer_ || waited_ < seconds_to_answer) {
        return;
    }
    const Move move = *answer_;
    answer_.reset();
    waited_ = 0;
    session_.apply(command::Type{text::notation(move, play().geometry())});
    node_ = child_with(exercise_->record, node_, move);
    goal_.moves -= move.side == goal_.doer ? 1 : 0;
    if (state_ != State::failed) {
        state_ = exercise_->task == Task::follow && !main_move(exercise_->record, node_) ? State::solved : state_;
    } else if (exercise_->task == Task::solve && goal_.doer != exercise_->learner && goal_.moves > 0 &&
               !goal_.reached(play().board())) {
        query_ = Query{Query::Kind::refutation}; // A learner who has failed to prevent the goal sees it reached.
    }
}

std::optional<double> Lesson::next_change() const {
    return answer_ ? std::optional{seconds_to_answer - waited_} : std::nullopt;
}

BoardScene Lesson::scene(std::optional<Point> pointed) const {
    BoardScene scene = scene_of(session_, pointed);
    scene.markup.triangles = targets();
    scene.markup.circles = exercise_->record.markup(NodeId::root).circles - scene.all_stones();
    if (hinted_point_) {
        scene.hints = {*hinted_point_};
    }
    if (Pointing& pointing = scene.pointing; pointing.ghost && !can(command::Choose{pointing.ghost->point})) {
        pointing.ghost.reset();
        pointing.doomed = pointing.lit = {};
    }
    return scene;
}

std::vector<Job> Lesson::jobs() const {
    std::vector<Job> jobs = session_.jobs();
    std::erase_if(jobs,
                  [&](const Job& job) { return state_ != State::trying && session_.opponent().asked(job.ticket); });
    for (Job& job : jobs) {
        if (exercise_->task == Task::first_capture && session_.adviser().shows_hint() &&
            session_.adviser().asked(job.ticket)) {
            job.prepare = std::bind_front(prepare_first_capture_advice, std::cref(play()), job.ticket);
        }
    }
    if (query_) {
        jobs.push_back({query_->ticket, [this, query = *query_] { return prepare(query); }});
    }
    return jobs;
}

Job::Work Lesson::prepare(Query query) const {
    return [query, game = play().game(), goal = goal_, learner = exercise_->learner,
            written = main_move(exercise_->record, node_)](const Workbench& bench) {
        const Side side = query.kind == Query::Kind::hint ? learner : game.to_play();
        command::Solved solved = query.kind == Query::Kind::verdict
                                     ? verdict_on(game, goal, learner, written)
                                     : command::Solved{.move = Move{side, best_move(game, goal, side)}};
        solved.ticket = query.ticket;
        bench.answer(solved);
    };
}

void Lesson::take(const command::Solved& solved) {
    const Query::Kind kind = std::exchange(query_, std::nullopt).value_or(Query{}).kind;
    if (kind == Query::Kind::hint) {
        hinted_point_ = solved.move.value_or(Move{}).point;
        return;
    }
    answer_ = solved.move;
    if (kind == Query::Kind::verdict && (!solved.holds || !answer_)) {
        state_ = solved.holds ? State::solved : State::failed;
    }
}

bool Lesson::has_game_under_way() const {
    return exercise_->is_game() && exercise_->task != Task::count && state_ == State::trying &&
           play().game().position().moves > 0;
}

bool Lesson::has_hint() const {
    const bool has_point = exercise_->task == Task::solve || main_move(exercise_->record, node_).value_or(Move{}).point;
    return (!hinted_ && !exercise_->hint.empty()) || (has_point && !hinted_point_);
}

void Lesson::give_hint() {
    touched_ = true;
    if (!std::exchange(hinted_, true) && !exercise_->hint.empty()) {
        return;
    }
    if (const auto move = main_move(exercise_->record, node_)) {
        hinted_point_ = move->point;
    } else {
        query_ = Query{Query::Kind::hint};
    }
}

void Lesson::watch(const Command& command, bool moved) {
    const auto move = moved ? play().game().position().move : std::nullopt;
    const Bitboard circled = exercise_->record.markup(NodeId::root).circles;
    const auto settle = [&](bool solved, bool failed) {
        if (solved || failed) {
            state_ = solved ? State::solved : State::failed;
        }
    };
    hinted_point_ = moved ? std::nullopt : hinted_point_;

    switch (exercise_->task) {
    case Task::solve:
        if (move) {
            goal_.moves -= move->side == goal_.doer ? 1 : 0;
            node_ = child_with(exercise_->record, node_, *move);
            query_ = Query{Query::Kind::verdict};
        }
        break;
    case Task::follow:
        if (move) {
            judge_following(*move);
        }
        break;
    case Task::place:
        settle(move && move->point && exercise_->floor.value_or(move->point->floor()) == move->point->floor(), moved);
        break;
    case Task::attempt: {
        const auto refused = session_.focus().refused;
        settle(refused && circled.contains(*refused), moved);
        break;
    }
    case Task::inspect: {
        const auto pinned = session_.focus().pinned;
        settle(pinned && (play().board().group_at(*pinned) & targets()).any(), moved);
        break;
    }
    case Task::orbit: settle(is_one_of<command::Orbited>(command), moved); break;
    case Task::count:
    case Task::first_capture:
    case Task::whole_game: judge_game(); break;
    }
}

void Lesson::judge_following(Move move) {
    const Record& record = exercise_->record;
    const auto wanted = main_move(record, node_);
    node_ = child_with(record, node_, move);
    answer_ = main_move(record, node_);
    if (!node_) {
        // The other side takes the point that the learner should have.
        state_ = State::failed;
        if (wanted && wanted->point && play().game().check({opponent(move.side), wanted->point})) {
            answer_ = Move{opponent(move.side), wanted->point};
        }
    } else if (!answer_) {
        state_ = State::solved;
    }
}

void Lesson::judge_game() {
    const Position& position = play().game().position();
    if (exercise_->task != Task::first_capture) {
        state_ = play().phase() == Phase::over ? State::solved : State::trying;
    } else if (position.prisoners(exercise_->learner) > 0) {
        state_ = State::solved;
    } else if (position.prisoners(opponent(exercise_->learner)) > 0 || play().phase() != Phase::playing) {
        state_ = State::failed;
    } else {
        state_ = State::trying;
    }
}

Bitboard Lesson::targets() const {
    return exercise_->record.markup(NodeId::root).triangles & play().board().stones();
}

std::string Lesson::remark() const {
    switch (state_) {
    case State::solved: return tr(exercise_->praise);
    case State::failed: return tr(exercise_->correction);
    case State::trying: break;
    }
    if (exercise_->is_game()) {
        return coaching(*exercise_, play());
    }
    if (const std::string comment = node_ > NodeId::root ? exercise_->record.comment(node_.value_or(NodeId::root)) : "";
        !comment.empty()) {
        return tr(comment);
    }
    if (hinted_) {
        return tr(exercise_->hint);
    }
    return play().game().position().moves > 1 && !busy() ? tr("Good so far. Keep going.") : "";
}

} // namespace tlg
