#include "tutorial/lesson.hpp"

#include "model/status.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace tlg {
namespace {

using Task = Exercise::Task;

constexpr double seconds_to_answer = 0.7;

Record starting_position(const Exercise& exercise) {
    Record start = record_up_to(exercise.record, NodeId::root);
    start.root().erase("C");
    return start;
}

/// A learner should see a game through to its count.
Command without_resigning(Command command) {
    if (auto* decided = std::get_if<command::Decided>(&command)) {
        decided->decision.resigns = false;
    }
    return command;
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

} // namespace

Lesson::Lesson(const Exercise& exercise, const Settings& settings)
    : exercise_{&exercise}, session_{Play{starting_position(exercise)}, settings}, goal_{exercise.goal} {
    if (const auto first = main_move(exercise.record, node_); first && first->side != exercise.learner) {
        answer_ = first;
    }
}

std::vector<Cue> Lesson::apply(const Command& command) {
    if (const auto* tick = std::get_if<command::Tick>(&command)) {
        return pass_time(tick->seconds);
    }
    if (std::holds_alternative<command::ToggleHint>(command) && !exercise_->is_game()) {
        give_hint();
        return {};
    }
    if (!lets_through(command)) {
        return {};
    }
    const int moves = play().game().position().moves;
    auto cues = session_.apply(without_resigning(command));
    if (state_ == State::trying) {
        watch(command, play().game().position().moves > moves);
    }
    return cues;
}

bool Lesson::lets_through(const Command& command) const {
    using namespace command;
    if (is_one_of<Choose, Type, Pass, Decided>(command)) {
        return !answering() && state_ == State::trying;
    }
    if (is_one_of<Undo, AcceptCount, PlayOn, FillNeutral, MoveNow, ToggleHint, Resign>(command)) {
        return exercise_->is_game() && state_ == State::trying;
    }
    return is_one_of<Inspect, ActivateFloor, ToggleFade, Orbited, Cancel, DismissReport, ChangeSettings, Announce, Save,
                     ToggleEstimate, Judged, Advised>(command);
}

std::vector<Cue> Lesson::pass_time(double seconds) {
    waited_ += answer_ ? seconds : 0;
    if (!answer_ || waited_ < seconds_to_answer) {
        return {};
    }
    const Move move = *answer_;
    answer_.reset();
    waited_ = 0;
    auto cues = session_.apply(command::Type{text::notation(move, play().geometry())});
    node_ = child_with(exercise_->record, node_, move);
    goal_.moves -= move.side == goal_.doer ? 1 : 0;
    if (state_ == State::failed) {
        go_on_refuting();
    } else if (exercise_->task == Task::follow && !main_move(exercise_->record, node_)) {
        state_ = State::solved;
    }
    return cues;
}

void Lesson::give_hint() {
    if (state_ != State::trying || answering() || (!std::exchange(hinted_, true) && !exercise_->hint.empty())) {
        return;
    }
    if (const auto move = main_move(exercise_->record, node_)) {
        hinted_point_ = move->point;
    } else if (exercise_->task == Task::solve) {
        hinted_point_ = best_move(play().game(), goal_, exercise_->learner);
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
    case Task::follow:
        if (move) {
            exercise_->task == Task::solve ? judge_solving(*move) : judge_following(*move);
        }
        break;
    case Task::place:
        settle(move && move->point && exercise_->floor.value_or(move->point->floor()) == move->point->floor(), moved);
        break;
    case Task::attempt: {
        const auto refused = session_.refused_point();
        settle(refused && circled.contains(*refused), moved);
        break;
    }
    case Task::inspect: {
        const auto pinned = session_.focus().pinned;
        settle(pinned && (play().board().group_at(*pinned) & targets()).any(), moved);
        break;
    }
    case Task::orbit: settle(std::holds_alternative<command::Orbited>(command), moved); break;
    case Task::count:
    case Task::first_capture:
    case Task::whole_game: judge_game(); break;
    }
}

void Lesson::judge_solving(Move move) {
    const Side other = opponent(move.side);
    const bool doing = move.side == goal_.doer;
    goal_.moves -= doing ? 1 : 0;
    node_ = child_with(exercise_->record, node_, move);

    Game game = play().game();
    if (can_force(game, goal_, other) != doing) {
        state_ = State::failed;
        answer_with(other, best_move(game, goal_, other));
        return;
    }
    if (!goal_.reached(game.board()) && !goal_.lost(game.board())) {
        if (const auto written = main_move(exercise_->record, node_)) {
            answer_ = written;
        } else if (doing) {
            answer_with(other, best_move(game, goal_, other));
        } else if (const auto attempt = threat(game, goal_)) {
            answer_with(other, attempt);
        }
    }
    state_ = answer_ ? State::trying : State::solved;
}

/// A learner who has failed to prevent the goal sees it reached.
void Lesson::go_on_refuting() {
    if (exercise_->task == Task::solve && goal_.doer != exercise_->learner && goal_.moves > 0 &&
        !goal_.reached(play().board())) {
        answer_with(play().to_play(), best_move(play().game(), goal_, play().to_play()));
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
        if (wanted && wanted->point && play().game().judge({opponent(move.side), wanted->point})) {
            answer_with(opponent(move.side), wanted->point);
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
    }
    if (state_ != State::trying && session_.wanted().move) {
        session_.apply(command::TogglePause{});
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
        return coaching();
    }
    if (const std::string comment = node_ > NodeId::root ? exercise_->record.comment(node_.value_or(NodeId::root)) : "";
        !comment.empty()) {
        return tr(comment);
    }
    if (hinted_) {
        return tr(exercise_->hint);
    }
    return play().game().position().moves > 1 && !answering() ? tr("Good so far. Keep going.") : "";
}

std::string Lesson::coaching() const {
    const Position& position = play().game().position();
    const Bitboard in_atari = position.board.in_atari();
    if (play().phase() == Phase::counting) {
        return tr("Small squares show whose each point is. If you agree, accept the score.");
    }
    if (play().to_play() != exercise_->learner || exercise_->task == Task::count) {
        return {};
    }
    if (position.passes_in_a_row % 2 == 1) {
        return tr("The computer sees nothing left to play for. If you don’t either, pass.");
    }
    if ((in_atari & position.board.stones(opponent(exercise_->learner))).any()) {
        return tr("A group of the computer’s has one liberty left. Point at it to see where.");
    }
    if (in_atari.any()) {
        return tr("A group of yours has one liberty left. Can it escape?");
    }
    if (exercise_->task == Task::first_capture) {
        return tr("Take liberties from a lone stone, and keep your own stones joined.");
    }
    if (position.moves < 10) {
        return tr("Start near the middle, on both floors, and keep your stones joined.");
    }
    return tr("Wall off space through both floors, and leave it empty: those are your eyes. Pass when the borders are "
              "closed.");
}

} // namespace tlg
