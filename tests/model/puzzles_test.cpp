// Puzzles as a player meets them.
#include "embedded/embedded.hpp"
#include "exercises/ideas.hpp"
#include "exercises/own_mistakes.hpp"
#include "exercises/practice.hpp"
#include "exercises/puzzle_list.hpp"
#include "games/terms.hpp"
#include "platform/host.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

#include <cmath>
#include <set>

using namespace tlg;

namespace {

using PuzzleState = ExerciseMode::State;

constexpr std::int64_t seconds_in_a_day = 86'400;
constexpr std::int64_t some_noon = 20'000 * seconds_in_a_day + seconds_in_a_day / 2;

const tsumego::Puzzle& first_puzzle(tsumego::Theme theme, std::size_t length) {
    const auto found = std::ranges::find_if(all_puzzles(), [&](const tsumego::Puzzle& puzzle) {
        return puzzle.theme() == theme && puzzle.solution.line.size() == length;
    });
    REQUIRE(found != all_puzzles().end());
    return *found;
}

struct Puzzler : Table {
    Puzzler() {
        app.set_clock([this] { return time; });
    }

    const ExerciseMode& mode() const { return *app.exercise(); }
    const std::string& id() const { return mode().exercise().id(); }
    BoardScene scene() const { return app.mode().scene(std::nullopt); }

    void choose(std::optional<Point> point) {
        app.apply(command::Choose{point.value_or("T19:2"_pt)});
        finish_thinking(app);
    }

    void solve() {
        const Sequence& line = puzzle_named(id())->solution.line;
        for (std::size_t index = 0; index < line.size(); index += 2) {
            REQUIRE(mode().state() == PuzzleState::trying);
            choose(line[index]);
        }
        REQUIRE(mode().state() == PuzzleState::solved);
    }

    /// Plays far from the fight.
    void blunder() {
        const Bitboard near = puzzle_named(id())->marked.adjacent().adjacent();
        const Bitboard far = game().position().legal_points(Side::yin) - near - near.adjacent();
        REQUIRE(far.any());
        choose(*far.begin());
    }

    std::int64_t time = some_noon;
};

} // namespace

TEST_CASE("a puzzle of each theme is solved, explained and remembered") {
    Puzzler solver;
    solver.app.apply(command::Type{"E5:2"});
    for (const tsumego::Theme theme : tsumego::all_themes) {
        solver.app.apply(command::NextPuzzle{theme});
        CHECK((puzzle_named(solver.id())->theme() == theme));
        CHECK((solver.scene().markup.triangles | solver.scene().markup.squares) == puzzle_named(solver.id())->marked);
        solver.solve();
        CHECK(mentions(solver.mode().remark(), ":"));
        CHECK(puzzles_solved(solver.app.progress(), theme) == 1);
    }
    CHECK(puzzle_rating(solver.app.progress()) > puzzle_rating({}));
    solver.app.apply(command::LeaveExercise{});
    CHECK(solver.game().board().stones() == "E5:2"_pts);

    const Run later{solver.folder};
    CHECK(puzzles_solved(later.app.progress()) == 9);
}

TEST_CASE("a wrong move is refuted move by move, can be taken back, and counts once") {
    Puzzler solver;
    const tsumego::Puzzle& puzzle = first_puzzle(tsumego::Theme::escape, 3);
    solver.app.apply(command::StartExercise{puzzle.id});
    solver.blunder();
    CHECK(solver.mode().state() == PuzzleState::refuted);
    CHECK((solver.game().board().stones(Side::yin) & puzzle.marked).none());
    CHECK(solver.scene().named == puzzle.marked);
    CHECK(mentions(solver.mode().remark(), "captures them"));
    CHECK(!solver.app.can(command::Choose{*solver.game().board().empty_points().begin()}));

    solver.app.apply(command::Undo{});
    CHECK((solver.game().board() == puzzle.board));
    solver.solve();
    CHECK(solver.app.progress().puzzle_attempts ==
          std::vector<PuzzleAttempt>{{puzzle.id, some_noon, puzzle.difficulty, false}});
}

TEST_CASE("a puzzle does its thinking in a job, and drops a verdict on a move that was taken back") {
    Puzzler solver;
    const tsumego::Puzzle& puzzle = first_puzzle(tsumego::Theme::capture, 5);
    solver.app.apply(command::StartExercise{puzzle.id});
    solver.app.apply(command::Choose{puzzle.solution.line.front().value_or("T19:2"_pt)});
    CHECK(solver.mode().state() == PuzzleState::waiting);
    const Command late = answers_to(solver.mode().jobs().at(0)).at(0);
    solver.app.apply(command::Undo{});
    CHECK(!solver.app.can(late));
    CHECK(solver.mode().jobs().empty());

    solver.app.apply(command::Type{" Pass"});
    CHECK(mentions(solver.status(), "passing"));
    solver.solve();
    CHECK(solver.mode().success() == true);
}

TEST_CASE("hints give the floor and then the point, all the way through, and the puzzle does not count as solved") {
    Puzzler solver;
    solver.app.apply(command::StartExercise{first_puzzle(tsumego::Theme::connect, 5).id});
    for (int turn = 0; turn < 3; ++turn) {
        solver.app.apply(command::ToggleHint{});
        CHECK(mentions(solver.mode().remark(), "on floor"));
        CHECK(solver.scene().hints.empty());
        solver.app.apply(command::ToggleHint{});
        CHECK(!solver.app.can(command::ToggleHint{}));
        solver.choose(solver.scene().hints.at(0));
    }
    CHECK(solver.mode().state() == PuzzleState::solved);
    CHECK(puzzles_solved(solver.app.progress()) == 0);
}

TEST_CASE("puzzles and lessons replace each other, and a new game ends either") {
    Puzzler solver;
    solver.app.apply(command::StartExercise{"no such puzzle"});
    CHECK(solver.app.exercise() == nullptr);
    solver.app.apply(command::StartExercise{std::string{first_for_beginners}});
    solver.app.apply(command::NextPuzzle{});
    CHECK(solver.app.lesson() == nullptr);
    solver.app.apply(command::StartExercise{std::string{first_for_beginners}});
    CHECK(solver.app.lesson() != nullptr);
    solver.app.apply(command::NextPuzzle{});
    solver.app.apply(command::NewGame{{.geometry = {13}}});
    CHECK(solver.app.exercise() == nullptr);
    CHECK(solver.game().geometry().size == 13);
}

TEST_CASE("a puzzle that is skipped is not set again, and is held against no one") {
    Puzzler solver;
    std::set<std::string> seen;
    for (int count = 0; count < 5; ++count) {
        solver.app.apply(command::NextPuzzle{});
        CHECK(seen.insert(solver.id()).second);
    }
    CHECK(solver.app.progress().puzzle_attempts.empty());
}

TEST_CASE("a failed puzzle comes back the next day, or after some others, until it is solved") {
    Puzzler solver;
    const std::string failed = first_puzzle(tsumego::Theme::escape, 1).id;
    solver.app.apply(command::StartExercise{failed});
    solver.blunder();
    if (GENERATE(true, false)) {
        solver.time += seconds_in_a_day;
    } else {
        for (int count = 0; count < 8; ++count) {
            solver.app.apply(command::NextPuzzle{});
            REQUIRE(solver.id() != failed);
            solver.solve();
        }
    }
    const int rating = puzzle_rating(solver.app.progress());
    solver.app.apply(command::NextPuzzle{});
    REQUIRE(solver.id() == failed);
    CHECK(solver.mode().occasion().seen_before);
    solver.solve();
    CHECK(puzzle_rating(solver.app.progress()) == rating);
    CHECK(puzzles_due(solver.app.progress(), solver.time + 100 * seconds_in_a_day).empty());
}

TEST_CASE("there is one puzzle a day, whatever the player has done") {
    const std::tm local = local_time_of(some_noon);
    const std::int64_t midnight = some_noon - ((local.tm_hour * 60) + local.tm_min) * std::int64_t{60};
    CHECK(daily_puzzle(midnight).id == daily_puzzle(midnight + seconds_in_a_day - 1).id);
    CHECK(daily_puzzle(midnight).id != daily_puzzle(midnight - 1).id);
    std::set<std::string> seen;
    for (int day = 0; day < 270; ++day) {
        seen.insert(daily_puzzle(some_noon + day * seconds_in_a_day).id);
    }
    CHECK(seen.size() == 270);

    Puzzler solver;
    solver.app.apply(command::StartExercise{daily_puzzle(some_noon).id});
    CHECK(solver.mode().occasion().daily);
    solver.app.apply(command::ToggleHint{});
    CHECK(!has_done_daily(solver.app.progress(), some_noon));
    solver.app.apply(command::StartExercise{daily_puzzle(some_noon).id});
    solver.solve();
    CHECK(has_done_daily(solver.app.progress(), some_noon));
    CHECK(!has_done_daily(solver.app.progress(), some_noon + seconds_in_a_day));
}

TEST_CASE("the puzzles that are set follow a simulated player's strength") {
    const int strength = GENERATE(400, 1200, 2000);
    Random random{1};
    Progress progress;
    int solved = 0;
    for (int count = 0; count < 80; ++count) {
        const tsumego::Puzzle& puzzle = *puzzle_named(next_puzzle(progress, some_noon));
        const bool success = random.fraction() < 1 / (1 + std::pow(10, (puzzle.difficulty - strength) / 400.0));
        progress.puzzle_attempts.push_back({puzzle.id, some_noon, puzzle.difficulty, success});
        solved += count >= 30 && success ? 1 : 0;
    }
    CHECK(std::abs(puzzle_rating(progress) - strength) < 250);
    CHECK(solved >= 25);
    CHECK(solved <= 45);
}

TEST_CASE("a beginner's first puzzles are on boards that are far from full") {
    Progress progress;
    for (int turn = 0; turn < 8; ++turn) {
        const tsumego::Puzzle* puzzle = puzzle_named(next_puzzle(progress, turn, std::nullopt, {}));
        CAPTURE(turn, puzzle->id);
        CHECK(puzzle->board.stones().count() <= 30);
        progress.puzzle_attempts.push_back(
            {.puzzle = puzzle->id, .when = turn, .difficulty = puzzle->difficulty, .solved = turn % 2 == 0});
    }
}

TEST_CASE("every solution has a sentence that names one of its points") {
    for (const tsumego::Puzzle& puzzle : all_puzzles()) {
        const std::string idea = text::idea_of(puzzle, puzzle.solution.line);
        CHECK(std::ranges::any_of(puzzle.solution.line, [&](std::optional<Point> point) {
            return point && mentions(idea, name_of(*point, puzzle.board.geometry()));
        }));
    }
}

TEST_CASE("a mistake from a reviewed game against the computer comes back as a puzzle") {
    Record game = record_of(blundered_game);
    const bool own = GENERATE(true, false);
    game.set_levels({own ? 1 : 0, 0});
    Puzzler solver;
    solver.app.apply(command::Paste{Game{game}.sgf()});
    solver.app.apply(command::ToggleReview{});
    finish_thinking(solver.app);
    REQUIRE(solver.app.progress().own_mistakes.size() == (own ? 1 : 0));
    CHECK(puzzles_due(solver.app.progress(), solver.time).empty());

    solver.time += seconds_in_a_day;
    solver.app.apply(command::NextPuzzle{});
    REQUIRE(is_own_mistake(solver.id()) == own);
    if (own) {
        CHECK(mentions(solver.mode().exercise().task(), "You are Yang"));
        solver.choose("B5:1"_pt);
        CHECK(solver.mode().state() == PuzzleState::refuted);
        solver.app.apply(command::Undo{});
        solver.choose("C5:1"_pt);
        CHECK(solver.mode().state() == PuzzleState::solved);
        CHECK(puzzle_rating(solver.app.progress()) == puzzle_rating({}));
    }
}

TEST_CASE("a move that cannot be judged is said to be so, and is held against no one") {
    Puzzler solver;
    const tsumego::Puzzle& puzzle = first_puzzle(tsumego::Theme::kill, 1);
    solver.app.apply(command::StartExercise{puzzle.id});
    solver.app.apply(command::Choose{puzzle.solution.line.front().value_or("T19:2"_pt)});
    solver.app.apply(command::Judged{solver.mode().jobs().at(0).id, {tsumego::Ending::unknown}});
    CHECK(mentions(solver.mode().remark(), "counts neither way"));
    CHECK(solver.app.progress().puzzle_attempts.empty());
    solver.app.apply(command::Undo{});
    solver.solve();
    CHECK(solver.mode().success() == true);
}

TEST_CASE("attempts at puzzles that have been retired keep their value, and those are never set again") {
    using enum tsumego::Theme;
    Progress progress;
    progress.puzzle_attempts = {{"pee20fe29", 0, 360, true}, {"p468af81e", 0, 500, false}};
    Progress current = progress;
    current.puzzle_attempts[0].puzzle = first_puzzle(live, 1).id;
    current.puzzle_attempts[1].puzzle = first_puzzle(kill, 1).id;

    CHECK(puzzle_rating(progress) == puzzle_rating(current));
    CHECK(puzzle_rating(progress) != puzzle_rating({}));
    CHECK(puzzles_solved(progress) == 1);
    CHECK(puzzles_solved(progress, live) == 1);
    CHECK(puzzles_solved(progress, kill) == 0);
    CHECK(puzzles_in_all(progress) == std::ssize(all_puzzles()) + 1);
    CHECK(puzzles_in_all(progress, kill) == puzzles_in_all({}, kill));
    CHECK(puzzle_named(next_puzzle(progress, some_noon, kill)) != nullptr);
    for (const std::string_view word : words_of(embedded::find(embedded::puzzles(), "retired.txt"))) {
        CHECK(puzzle_named(word) == nullptr);
    }
}

TEST_CASE("what a file of progress names and cannot be set is passed over") {
    Progress progress;
    progress.puzzle_attempts = {{"from another release", 0, 500, false}};
    progress.own_mistakes = {{"own-1", 0, "(;GM[1002]SZ[5];YB[aa1])"}, {"own-2", 0, "not a record"}};
    CHECK(puzzles_due(progress, some_noon).size() == 3);
    CHECK(puzzle_named(next_puzzle(progress, some_noon)) != nullptr);
}

TEST_CASE_METHOD(Puzzler, "after the clock is put back, what is done now still comes last, and no puzzle sticks") {
    folder.write("progress.json", data_file("reports/progress-from-the-future.json"));
    app.keep_settings();
    REQUIRE(app.progress().puzzle_attempts.front().when > time);
    std::set<std::string> met;
    for (int puzzle = 0; puzzle < 6; ++puzzle) {
        app.apply(command::NextPuzzle{});
        CHECK(met.insert(id()).second);
        solve();
        CHECK(app.progress().puzzle_attempts.back().puzzle == id());
    }
    app.apply(command::StartExercise{daily_puzzle(time).id});
    solve();
    CHECK(has_done_daily(app.progress(), time));

    app.apply(challenge(gentlest_level, 5, 0));
    type_all(app, "C3");
    finish_thinking(app);
    app.apply(command::Resign{session().id()});
    CHECK(app.progress().games.size() == 31);
    CHECK(app.progress().games.back().size == 5);
}
