#include "exercises/lesson_exercise.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/lessons.hpp"
#include "support/memory_storage.hpp"
#include "support/table.hpp"
#include "tsumego/choices.hpp"

using namespace tlg;

namespace {

using Task = Lesson::Task;

/// Plain minimax over every legal move and the pass, apart from the solver.
bool doer_wins(Position& position, const Goal& goal, Side side, int moves) { // NOLINT(misc-no-recursion)
    const Board board = position.board();
    if (goal.reached(Stones<Bitboard>{board})) {
        return true;
    }
    const bool too_many_liberties =
        goal.kind == GoalKind::capture && board.liberties(board.group_at(*goal.marked.begin())).count() > moves;
    if (moves == 0 || goal.lost(Stones<Bitboard>{board}) || too_many_liberties) {
        return false;
    }
    const bool doing = side == goal.doer;
    const Bitboard near =
        board.liberties(flood(goal.marked, board.stones(board.at(*goal.marked.begin()).value_or(side))));
    for (const Bitboard& points : {near, board.empty_points() - near}) {
        for (const Point point : points) {
            if (position.play({side, point})) {
                const bool wins = doer_wins(position, goal, opponent(side), moves - (doing ? 1 : 0));
                position.undo();
                if (wins == doing) {
                    return wins;
                }
            }
        }
    }
    return !doing && doer_wins(position, goal, goal.doer, moves);
}

/// With no limit on moves, the plain search can only show that two eyes come soon where they come at all.
bool learner_wins(Position& position, const Lesson& exercise) {
    constexpr int soon = 3;
    const Goal& goal = exercise.goal;
    const bool doing = exercise.learner == goal.doer;
    return doer_wins(position, goal, opponent(exercise.learner), std::min(goal.moves, soon) - (doing ? 1 : 0)) == doing;
}

Fight fight_of(const Lesson& exercise) {
    return fight_in(Game{record_up_to(exercise.record, NodeId::root)}.position(), exercise.learner, exercise.goal);
}

/// Each move of the learner's gets a verdict, from here to the end of every line that works. `node` is on the tree.
// NOLINTNEXTLINE(misc-no-recursion): as deep as a solution is long
void check_every_move(const Lesson& exercise, const Fight& fight, std::optional<NodeId> node) {
    Sequence moves{std::nullopt};
    for (const Point point : fight.choices()) {
        moves.emplace_back(point);
    }
    for (const auto& point : moves) {
        const auto tried = fight.after(point);
        if (!tried || tried->over()) {
            continue;
        }
        CAPTURE(point);
        tsumego::Reader reader;
        const auto winner = reader.read(*tried).winner;
        const auto reached = exercise.child_with(node, {exercise.learner, point});
        auto reply = winner == exercise.learner ? exercise.main_move(reached) : next_move(reader, *tried);
        reply = reply ? reply : next_test(reader, *tried);
        CHECK((winner && !reader.exhausted()));
        if (winner != exercise.learner) {
            CHECK(reply.value_or(Move{}).point);
            continue;
        }
        CHECK((fight.goal.limited() || reader.wins(exercise.learner, tried->with(tsumego::opposite_of(fight.goal)))));
        if (reply) {
            const auto next = tried->after(reply->point);
            REQUIRE(next);
            check_every_move(exercise, next.value_or(fight), exercise.child_with(reached, *reply));
        }
    }
}

} // namespace

TEST_CASE("each puzzle lists exactly the first moves that work, and accepts them and no other", "[long]") {
    for (const Lesson* exercise : all_lessons()) {
        if (exercise->task != Task::solve) {
            continue;
        }
        const Game start{record_up_to(exercise->record, NodeId::root)};
        Position position = start.position();
        const Side side = exercise->learner;
        Bitboard listed;
        for (const NodeId child : exercise->record.tree.children(NodeId::root)) {
            listed.insert(exercise->record.move(child).value_or(Move{}).point.value_or("T19:2"_pt));
        }
        Bitboard working;
        Bitboard accepted;
        for (const Point point : position.legal_points(side)) {
            position.play({side, point});
            if (learner_wins(position, *exercise)) {
                working.insert(point);
            }
            position.undo();
            MemoryStorage storage;
            Profile profile{storage};
            ExerciseMode lesson{exercise_of(*exercise), profile};
            lesson.apply(command::Choose{point});
            lesson.apply(answers_to(lesson.jobs().at(0)).at(0));
            accepted |= lesson.failed() ? Bitboard{} : Bitboard{point};
        }
        CAPTURE(exercise->id);
        CHECK(working.any());
        CHECK(listed == working);
        CHECK(accepted == working);
    }
}

TEST_CASE("every move in a lesson is judged in time, and a group that it kills can be captured", "[long]") {
    for (const Lesson* exercise : all_lessons()) {
        if (exercise->task == Task::solve) {
            CAPTURE(exercise->id);
            check_every_move(*exercise, fight_of(*exercise), NodeId::root);
        }
    }
}

TEST_CASE("stones that a lesson saves stay safe well beyond its bound", "[long]") {
    for (const Lesson* exercise : all_lessons()) {
        const Goal& goal = exercise->goal;
        if (exercise->task == Task::solve && goal.doer != exercise->learner && goal.kind == GoalKind::capture) {
            CAPTURE(exercise->id);
            const Fight start = fight_of(*exercise);
            const auto right = tsumego::Reader{}.winning_moves(start);
            CHECK(right.value_or(Bitboard{}).any());
            CHECK((tsumego::Reader{}.winning_moves(start.within(5)) == right));
        }
    }
}

TEST_CASE("a group that a lesson says has room for only one eye can be captured", "[long]") {
    for (const std::string_view id : {"make-eyes", "lid"}) {
        const Lesson& exercise = *lesson_named(id);
        const Goal capture{GoalKind::capture, Side::yang, exercise.goal.marked};
        const Fight start = fight_of(exercise);
        for (const Point point : start.choices()) {
            CAPTURE(id, point);
            tsumego::Reader reader;
            if (const auto tried = start.after(point); tried && !tried->reached()) {
                const auto answered = tried->after(next_move(reader, *tried).value_or(Move{}).point);
                CHECK((answered && reader.wins(Side::yang, answered->with(capture))));
            }
        }
    }
}
