#include "core/notation.hpp"
#include "player/situation_of.hpp"
#include "search/search.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

#include <set>

using namespace tlg;

namespace {

using Task = Exercise::Task;

std::vector<const Exercise*> all_exercises() {
    std::vector<const Exercise*> all;
    for (const Course& course : courses()) {
        for (const Exercise& exercise : course.exercises) {
            all.push_back(&exercise);
        }
    }
    return all;
}

/// Plain minimax over every legal move and the pass, apart from the search that the lessons use.
bool doer_wins(Game& game, const Goal& goal, Side side, int moves) { // NOLINT(misc-no-recursion)
    const Board board = game.board();
    if (goal.reached(board)) {
        return true;
    }
    const bool too_many_liberties =
        goal.kind == Goal::Kind::capture && board.liberties(board.group_at(*goal.stones.begin())).count() > moves;
    if (moves == 0 || goal.lost(board) || too_many_liberties) {
        return false;
    }
    const bool doing = side == goal.doer;
    const Bitboard near =
        board.liberties(flood(goal.stones, board.stones(board.at(*goal.stones.begin()).value_or(side))));
    for (const Bitboard& points : {near, board.empty_points() - near}) {
        for (const Point point : points) {
            if (game.play({side, point})) {
                const bool wins = doer_wins(game, goal, opponent(side), moves - (doing ? 1 : 0));
                game.undo();
                if (wins == doing) {
                    return wins;
                }
            }
        }
    }
    return !doing && doer_wins(game, goal, goal.doer, moves);
}

class Learner : public Table {
public:
    const Lesson& lesson() const { return *app.lesson(); }

    /// Gives the command, and waits for all that answers it.
    void give(const Command& command) {
        app.apply(command);
        finish_thinking(app);
    }

    void take_a_turn() {
        const Exercise& exercise = lesson().exercise();
        switch (exercise.task) {
        case Task::solve:
        case Task::follow:
            give(command::ToggleHint{});
            give(command::ToggleHint{});
            give(command::Choose{lesson().hinted_point().value_or("T19:2"_pt)});
            break;
        case Task::place: give(command::Choose{"A1"_pt.on(exercise.floor.value_or(Floor::wood))}); break;
        case Task::attempt: give(command::Choose{*exercise.record.markup(NodeId::root).circles.begin()}); break;
        case Task::inspect: give(command::Inspect{*lesson().targets().begin()}); break;
        case Task::orbit: give(command::Orbited{}); break;
        case Task::count:
        case Task::first_capture:
        case Task::whole_game: play_on(); break;
        }
    }

private:
    void play_on() {
        if (play().phase() == Phase::counting) {
            give(command::AcceptCount{});
        } else if (const auto point =
                       player_.decide(situation_of(play(), play().to_play()), {{.playouts = 20}}).point) {
            give(command::Choose{*point});
        } else {
            give(command::Pass{});
        }
    }

    Search search_;
    Player player_{search_};
};

} // namespace

TEST_CASE("there are enough exercises, each with a name of its own") {
    std::set<std::string> ids;
    for (const Exercise* exercise : all_exercises()) {
        CHECK(ids.insert(exercise->id).second);
    }
    CHECK(ids.size() >= 45);
    CHECK(courses().back().exercises.size() >= 20);
    CHECK((ids.contains(std::string{first_for_beginners}) && ids.contains(std::string{first_for_go_players})));
    CHECK(!read_course("(;SZ[5]YI[a]GN[b]C[c]YG[capture 1])"));
}

TEST_CASE("every exercise can be played to its end") {
    Learner learner;
    for (const Exercise* exercise : all_exercises()) {
        CAPTURE(exercise->id);
        learner.give(command::StartLesson{exercise->id});
        for (int turn = 0; turn < 80 && learner.lesson().state() == Lesson::State::trying; ++turn) {
            learner.take_a_turn();
        }
        // First capture is a real game, which can be lost.
        CHECK(learner.lesson().state() != Lesson::State::trying);
        CHECK((learner.app.progress().has_solved(exercise->id) || exercise->task == Task::first_capture));
        CHECK(!learner.lesson().remark().empty());
    }
}

TEST_CASE("each puzzle lists exactly the first moves that work, and accepts them and no other", "[long]") {
    for (const Exercise* exercise : all_exercises()) {
        if (exercise->task != Task::solve) {
            continue;
        }
        const Play start{record_up_to(exercise->record, NodeId::root)};
        Game game = start.game();
        const Side side = exercise->learner;
        const Goal& goal = exercise->goal;
        Bitboard listed;
        for (const NodeId child : exercise->record.tree.children(NodeId::root)) {
            listed.insert(exercise->record.move(child).value_or(Move{}).point.value_or("T19:2"_pt));
        }
        Bitboard working;
        Bitboard accepted;
        for (const Point point : game.legal_points(side)) {
            game.play({side, point});
            if (doer_wins(game, goal, opponent(side), goal.moves - (side == goal.doer ? 1 : 0)) ==
                (side == goal.doer)) {
                working.insert(point);
            }
            game.undo();
            const Settings settings;
            Lesson lesson{*exercise, settings};
            lesson.apply(command::Choose{point});
            lesson.apply(answers_to(lesson.jobs().at(0)).at(0));
            accepted |= lesson.state() == Lesson::State::failed ? Bitboard{} : Bitboard{point};
        }
        CAPTURE(exercise->id);
        CHECK(working.any());
        CHECK(listed == working);
        CHECK(accepted == working);
    }
}

TEST_CASE("a wrong move is refuted on the board, and undo tries again") {
    Learner learner;
    learner.give(command::StartLesson{"escape-up"});
    learner.give(command::Type{"A1:1"});
    CHECK(learner.lesson().state() == Lesson::State::failed);
    CHECK(learner.play().game().position().prisoners(Side::yang) == 1);
    CHECK(mentions(learner.lesson().remark(), "one liberty"));

    learner.give(command::Undo{});
    learner.give(command::Type{"C3:2"});
    CHECK(learner.lesson().state() == Lesson::State::solved);
}

TEST_CASE("a lesson leaves the game under way alone, and progress is kept") {
    Learner learner;
    learner.give(command::Type{"E5:2"});
    const std::string saved = learner.folder.read("current.sgf");
    learner.give(command::StartLesson{"stones"});
    learner.give(command::Type{"D4"});
    learner.give(command::LeaveLesson{});
    CHECK(learner.play().sgf() == saved);
    CHECK(learner.folder.read("current.sgf") == saved);
    CHECK(learner.library().empty());
    CHECK(Run{learner.folder, DataFolder::Access::read_only}.app.progress().has_solved("stones"));
}

TEST_CASE("a move in a puzzle is judged by a job, and the learner waits for it") {
    Table table;
    table.app.apply(command::StartLesson{"escape-up"});
    type_all(table.app, "C3:2");
    CHECK(table.app.lesson()->state() == Lesson::State::trying);
    CHECK(!table.app.can(command::Pass{}));
    const Command verdict = answers_to(table.app.mode().jobs().at(0)).at(0);
    table.app.apply(command::Retry{});
    table.app.apply(verdict);
    CHECK(table.app.lesson()->state() == Lesson::State::trying);
}

TEST_CASE("undo after the first-capture game goes back one move") {
    Learner learner;
    const auto all = all_exercises();
    learner.give(command::StartLesson{(*std::ranges::find(all, Task::first_capture, &Exercise::task))->id});
    while (learner.lesson().state() == Lesson::State::trying) {
        learner.take_a_turn();
    }
    const int moves = learner.play().game().position().moves;
    REQUIRE(moves > 4);
    learner.give(command::Undo{});
    CHECK(learner.lesson().state() == Lesson::State::trying);
    CHECK(learner.play().game().position().moves >= moves - 2);
    CHECK(learner.app.can(command::Pass{}));
}

TEST_CASE("where the first capture wins, the hint plays for that and not for points") {
    Table table;
    for (const Course& course : courses()) {
        for (const Exercise& exercise : course.exercises) {
            if (exercise.task == Exercise::Task::first_capture) {
                table.app.apply(command::StartLesson{exercise.id});
            }
        }
    }
    REQUIRE(table.app.lesson() != nullptr);
    table.app.apply(command::ToggleHint{});
    finish_thinking(table.app);
    REQUIRE(table.app.session().adviser().hints().size() == 1);
    CHECK(!table.app.session().adviser().hints().front().worth);
}
