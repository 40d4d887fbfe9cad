#include "modes/lesson.hpp"

#include "model/permission.hpp"
#include "player/first_capture.hpp"
#include "text/language.hpp"
#include "text/words.hpp"
#include "tutorial/coaching.hpp"

#include <algorithm>

namespace tlg {
namespace {

using Task = Exercise::Task;

constexpr double seconds_to_answer = 0.7;
constexpr double seconds_to_see_a_refutation = 2.5;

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

Bitboard groups_at(const Board& board, const Bitboard& stones) {
    Bitboard groups;
    for (const Point point : stones) {
        groups |= board.group_at(point);
    }
    return groups;
}

Ownership shading_of(const Score& score) {
    Ownership owners;
    for (const Side side : both_sides) {
        for (const Point point : score.territory[side]) {
            owners.set(point, for_side(side, 1.F));
        }
    }
    return owners;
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
Advice first_capture_advice(Analyser& analyser, const Situation& situation, const std::stop_token& stop) {
    Advice advice = estimate_of(analyser, situation, stop);
    advice.hints = {first_capture_hint(situation)};
    return advice;
}

} // namespace

Lesson::Lesson(const Exercise& exercise, const Settings& settings)
    : exercise_{&exercise},
      session_{Play{starting_position(exercise)},
               settings,
               {.hints = exercise.task == Task::first_capture ? first_capture_advice : advise}},
      goal_{exercise.goal} {
    if (const auto first = main_move(exercise.record, node_); first && first->side != exercise.learner) {
        answer_ = first;
    }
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
    const bool belongs =
        is_one_of<Choose, Type, Pass>(command)
            ? !busy()
            : is_one_of<AcceptCount>(command) || (contest && is_one_of<PlayOn, FillNeutral, MoveNow, Resign>(command));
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
    node_ = child_with(exercise_->record, node_, move);
    goal_.moves -= move.side == goal_.doer ? 1 : 0;
    if (state_ != State::failed) {
        state_ = exercise_->task == Task::follow && !main_move(exercise_->record, node_) ? State::solved : state_;
    } else if (exercise_->task == Task::solve && goal_.doer != exercise_->learner && goal_.moves > 0 &&
               !goal_.reached(play().board())) {
        query_ = Query{Query::Kind::refutation}; // A learner who has failed to prevent the goal sees it reached.
    }
}

void Lesson::fail() {
    state_ = State::failed;
    verdict_ = correction_of(*exercise_, play().game());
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

BoardScene Lesson::scene(std::optional<Point> pointed) const {
    BoardScene scene = scene_of(session_, pointed);
    scene.markup.triangles = targets();
    scene.markup.circles = exercise_->record.markup(NodeId::root).circles - scene.all_stones();
    scene.markup.selected = {};
    scene.named |= named();
    if (exercise_->staging.land != Staging::Land::plain && play().phase() == Phase::playing) {
        scene.owners = shading_of(score_now());
    }
    if (hinted_point_) {
        scene.hints = {*hinted_point_};
    }

    Pointing& pointing = scene.pointing;
    if (pointing.ghost && (refuting() || !can(command::Choose{pointing.ghost->point}))) {
        pointing.ghost.reset();
        pointing.doomed = pointing.lit = {};
    }
    // The pointer rests on the stone just played, whose rings would pass for the ones that the words mean.
    if (!exercise_->is_contest() && scene.named.any() && !pointing.ghost && (pointing.lit & targets()).none()) {
        pointing.lit = pointing.liberties = {};
    }
    return scene;
}

Bitboard Lesson::named() const {
    if (exercise_->is_contest()) {
        return state_ == State::trying ? coaching(*exercise_, play()).named : Bitboard{};
    }
    const Bitboard selected = node_ ? exercise_->record.markup(*node_).selected : Bitboard{};
    const Staging::Liberties liberties = exercise_->staging.liberties;
    const bool lit =
        liberties == Staging::Liberties::lit || (liberties == Staging::Liberties::lit_after_a_move && moves() > 0);
    return lit ? selected | play().board().liberties(groups_at(play().board(), targets())) : selected;
}

/// Marked stones of the other side count as dead.
Score Lesson::score_now() const {
    const Board& board = play().board();
    return count_area(board, groups_at(board, targets()) - board.stones(exercise_->learner), play().record().komi());
}

std::optional<Score> Lesson::running_score() const {
    const bool shown = exercise_->staging.land == Staging::Land::shaded_and_counted && play().phase() == Phase::playing;
    return shown ? std::optional{score_now()} : std::nullopt;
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
    if (kind == Query::Kind::verdict && !solved.holds) {
        fail();
    } else if (kind == Query::Kind::verdict && !answer_) {
        state_ = State::solved;
    }
}

bool Lesson::has_game_under_way() const {
    return exercise_->is_contest() && state_ == State::trying && moves() > 0;
}

std::string Lesson::step_to_resume() const {
    const Exercise* step = state_ == State::solved ? exercise_after(*exercise_) : exercise_;
    return step != nullptr ? step->id : "";
}

bool Lesson::has_hint() const {
    const bool has_point = exercise_->task == Task::solve || main_move(exercise_->record, node_).value_or(Move{}).point;
    return (!hinted_ && !exercise_->hint.empty()) || (has_point && !hinted_point_);
}

void Lesson::give_hint() {
    touched_ = true;
    verdict_.clear();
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
        if (solved) {
            state_ = State::solved;
        } else if (failed) {
            fail();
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
    case Task::place: settle(move && move->point && exercise_->places().contains(*move->point), moved); break;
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
        if (move) {
            answer_ = Move{opponent(move->side), std::nullopt};
        }
        [[fallthrough]];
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
        fail();
        if (wanted && wanted->point && play().game().check({opponent(move.side), wanted->point})) {
            answer_ = Move{opponent(move.side), wanted->point};
        }
    } else if (!answer_) {
        state_ = State::solved;
    }
}

void Lesson::judge_game() {
    const Position& position = play().game().position();
    std::optional<ReportCard> card;
    if (exercise_->task != Task::first_capture) {
        card = play().phase() == Phase::over ? std::optional{report_card_of(*exercise_, play())} : std::nullopt;
    } else if (position.prisoners(exercise_->learner) > 0) {
        card = {true, tr(exercise_->praise)};
    } else if (position.prisoners(opponent(exercise_->learner)) > 0 || play().phase() != Phase::playing) {
        card = {false, tr(exercise_->correction)};
    }
    state_ = State::trying;
    verdict_.clear();
    if (card) {
        state_ = card->passed ? State::solved : State::failed;
        verdict_ = card->words;
    }
}

Bitboard Lesson::targets() const {
    return exercise_->record.markup(NodeId::root).triangles & play().board().stones();
}

std::string Lesson::remark() const {
    if (state_ == State::solved && !exercise_->is_game()) {
        return tr(exercise_->praise);
    }
    if (!verdict_.empty()) {
        return verdict_;
    }
    if (exercise_->is_game()) {
        return coaching(*exercise_, play()).words;
    }
    if (const std::string comment = node_ > NodeId::root ? exercise_->record.comment(node_.value_or(NodeId::root)) : "";
        !comment.empty()) {
        return tr(comment);
    }
    if (hinted_) {
        return tr(exercise_->hint);
    }
    return moves() > 1 && !busy() ? tr("Good so far. Keep going.") : "";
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
