// The player's own problems, which are judged by their records.
#include "sgf/solutions.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

using namespace tlg;
using namespace tlg::command;

namespace {

constexpr std::string_view in_two_moves =
    "(;SZ[9]AB[ab][bb]AW[cc];C[White to play.](;W[aa];B[ba]C[Incorrect])(;W[ba];B[aa](;W[ee]C[The upper "
    "right.])(;W[ca]C[RIGHT])))";

struct AtAProblem : Table {
    const ExerciseMode& mode() const { return *app.exercise(); }

    void play(std::string_view moves) {
        type_all(app, moves);
        while (const auto seconds = mode().next_change()) {
            app.apply(Tick{*seconds});
        }
    }
};

} // namespace

TEST_CASE_METHOD(AtAProblem, "a problem opens at its start, and speaks in its own comments") {
    type_all(app, "E5:1");
    const std::string own_game = game().sgf();
    app.apply(Paste{data_file("reports/problem.sgf")});
    REQUIRE(app.exercise() != nullptr);
    CHECK(game().board().stones().count() == 12);
    CHECK(mode().exercise().task() == "Black to live.");

    play("A19");
    CHECK((mode().failed() && mode().remark() == "Wrong."));
    CHECK(game().board().at("B19"_pt) == Side::yang);
    app.apply(Undo{});
    play("K10");
    CHECK(mentions(mode().remark(), "does not have that move"));
    app.apply(Undo{});
    play("B19");
    CHECK((mode().state() == ExerciseMode::State::solved && mode().remark() == "Right: two eyes."));
    CHECK(app.progress().puzzle_attempts.empty());

    app.apply(LeaveExercise{});
    CHECK(game().sgf() == own_game);
}

TEST_CASE_METHOD(AtAProblem, "a collection steps from one problem to the next, and each can be read as a record") {
    app.apply(Paste{data_file("reports/problem.sgf") + std::string{in_two_moves}});
    CHECK(!app.can(SolveProblem{2}));
    app.apply(SolveProblem{1});
    CHECK(mode().exercise().task() == "White to play.");
    play("B9");
    CHECK(mode().state() == ExerciseMode::State::trying);
    app.apply(ToggleHint{});
    CHECK(mode().hinted_point() == "C9"_pt);
    play("C9");
    CHECK(mode().state() == ExerciseMode::State::solved);

    app.apply(PickGame{1});
    CHECK(app.exercise() == nullptr);
    CHECK(game().record().comment(game().node()) == "White to play.");
    CHECK(game().record().tree.children(game().node()).size() == 2);
}

TEST_CASE_METHOD(AtAProblem, "a file of games and problems asks which is wanted") {
    app.apply(Paste{"(;SZ[9];B[aa])" + std::string{in_two_moves}});
    CHECK((app.store().is_asking() && app.exercise() == nullptr && !app.can(SolveProblem{0})));
    app.apply(SolveProblem{1});
    CHECK((!app.store().is_asking() && app.exercise() != nullptr));
}

TEST_CASE("a game is not taken for a problem") {
    CHECK(start_of_problem(record_of("(;AB[aa]AW[bb];B[cc])")));
    for (const char* sgf : {"(;AB[aa]AW[bb]PB[Bada];B[cc])", "(;AB[aa]AW[bb]RE[B+R];B[cc])", "(;AB[aa][bb];W[cc])",
                            "(;AB[aa]AW[bb])", "(;AB[aa]AW[bb];B[cc];W[];B[])"}) {
        CHECK(!start_of_problem(record_of(sgf)));
    }
}
