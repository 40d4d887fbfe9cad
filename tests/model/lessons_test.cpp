#include "core/notation.hpp"
#include "exercises/coaching.hpp"
#include "opponent/situation_of.hpp"
#include "search/search.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/lessons.hpp"
#include "support/table.hpp"

#include <set>

using namespace tlg;

namespace {

using Task = Lesson::Task;

class Learner : public Table {
public:
    const ExerciseMode& mode() const { return *app.exercise(); }

    /// Gives the command, and waits for all that answers it.
    void give(const Command& command) {
        app.apply(command);
        finish_thinking(app);
    }

    /// The same, but stops short of taking a wrong move back.
    void give_and_watch(const Command& command) {
        app.apply(command);
        while (!app.mode().jobs().empty() || app.mode().next_change().value_or(1) < 1) {
            if (const std::vector<Job> jobs = app.mode().jobs(); jobs.empty()) {
                app.apply(command::Tick{1});
            } else {
                app.apply(answers_to(jobs.front()).at(0));
            }
        }
    }

    BoardScene scene(std::optional<Point> pointed = {}) const { return app.mode().scene(pointed); }

    int shaded_for(Side side) const {
        const Ownership owners = scene().owners.value_or(Ownership{});
        int shaded = 0;
        for (const Point point : game().geometry().points()) {
            shaded += owners.of(side, point) > 0 ? 1 : 0;
        }
        return shaded;
    }

    void take_a_turn() {
        const Lesson& exercise = *app.lesson();
        switch (exercise.task) {
        case Task::solve:
        case Task::follow:
            give(command::ToggleHint{});
            give(command::ToggleHint{});
            give(command::Choose{mode().hinted_point().value_or("T19:2"_pt)});
            break;
        case Task::place: give(command::Choose{*exercise.places().begin()}); break;
        case Task::attempt: give(command::Choose{*exercise.record.markup(NodeId::root).circles.begin()}); break;
        case Task::inspect: give(command::Inspect{*targets_of(exercise, game().board()).begin()}); break;
        case Task::orbit: give(command::Orbited{}); break;
        case Task::count:
            give(command::Pass{});
            give(command::AcceptCount{});
            break;
        case Task::game: play_on(); break;
        }
    }

private:
    void play_on() {
        if (game().phase() == Phase::counting) {
            give(command::CountAnyway{});
            give(command::AcceptCount{});
        } else if (const auto point =
                       player_.decide(situation_of(game(), game().to_play()), {{.playouts = 20}}).point) {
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
    for (const Lesson* exercise : all_lessons()) {
        CHECK(ids.insert(exercise->id).second);
    }
    CHECK(ids.size() >= 45);
    CHECK(courses().back().lessons.size() >= 20);
    CHECK((ids.contains(std::string{first_for_beginners}) && ids.contains(std::string{first_for_go_players})));
    CHECK(!read_course("(;SZ[5]YI[a]GN[b]C[c]YG[capture 1])"));
    CHECK(read_course("(;SZ[5]YI[a]GN[b]C[c]YG[place, score])"));
    CHECK(!read_course("(;SZ[5]YI[a]GN[b]C[c]YG[place, from above])"));
}

TEST_CASE("every exercise can be played to its end") {
    Learner learner;
    for (const Lesson* exercise : all_lessons()) {
        CAPTURE(exercise->id);
        learner.give(command::StartExercise{exercise->id});
        for (int turn = 0; turn < 120 && learner.mode().state() == ExerciseMode::State::trying; ++turn) {
            learner.take_a_turn();
        }
        // A contest is a real game, which can be lost.
        CHECK(learner.mode().state() != ExerciseMode::State::trying);
        CHECK((learner.app.progress().has_solved(exercise->id) || exercise->is_contest()));
        CHECK(!learner.mode().remark().empty());
    }
}

TEST_CASE("a group that the learner fails to kill is seen to make its two eyes") {
    Learner learner;
    learner.give(command::StartExercise{"kill-1"});
    learner.give_and_watch(command::Type{"E5:2"});
    CHECK(mentions(learner.mode().remark(), "two eyes"));
    CHECK(unconditionally_alive(learner.game().board(), Side::yang).covers(learner.app.lesson()->goal.marked));
}

TEST_CASE("a move that a lesson cannot judge is taken back, and is not called wrong") {
    Learner learner;
    learner.give(command::StartExercise{"dead"});
    learner.app.apply(command::Type{"B1"});
    learner.give(command::Judged{learner.app.mode().jobs().at(0).id, {tsumego::Ending::unknown}});
    CHECK(mentions(learner.mode().remark(), "counts neither way"));
    CHECK(learner.game().position().now().moves == 0);
}

TEST_CASE("a wrong move is refuted on the board, and then the right one can simply be played") {
    Learner learner;
    learner.give(command::StartExercise{"escape-up"});
    learner.give_and_watch(command::Type{"A1:1"});
    CHECK(learner.mode().failed());
    CHECK(learner.game().position().now().prisoners(Side::yang) == 1);

    SECTION("at once, though the refutation stands on its point") {
        CHECK(learner.game().board().at("C3:2"_pt) == Side::yang);
    }
    SECTION("or when the board has gone back by itself") {
        finish_thinking(learner.app);
        CHECK(learner.game().position().now().moves == 0);
    }
    CHECK((learner.mode().corrects() && mentions(learner.mode().remark(), "one liberty")));
    learner.give(command::Choose{"C3:2"_pt});
    CHECK(learner.mode().state() == ExerciseMode::State::solved);
    CHECK(!learner.mode().corrects());
}

TEST_CASE("every lesson can be solved straight after a wrong move") {
    Learner learner;
    for (const Lesson* exercise : all_lessons()) {
        if (exercise->is_game() ||
            (exercise->task == Task::solve && exercise->goal.limited() && exercise->goal.moves > 2)) {
            continue;
        }
        CAPTURE(exercise->id);
        learner.give(command::StartExercise{exercise->id});
        learner.give(command::Pass{});
        CHECK(learner.mode().corrects());
        for (int turn = 0; turn < 4 && learner.mode().state() == ExerciseMode::State::trying; ++turn) {
            learner.take_a_turn();
        }
        CHECK(learner.mode().state() == ExerciseMode::State::solved);
    }
}

TEST_CASE("only the wrong move of a line is taken back") {
    Learner learner;
    learner.give(command::StartExercise{"open-side"});
    learner.give(command::Type{"B1:2"});
    const Board before = learner.game().board();
    learner.give(command::Type{"E5:2"});
    CHECK(learner.mode().corrects());
    CHECK(learner.game().board() == before);
}

TEST_CASE("the lessons lead on and back, and say where to resume") {
    for (const Lesson* exercise : all_lessons()) {
        const Lesson* next = lesson_after(*exercise);
        CHECK((next == nullptr || lesson_before(*next) == exercise));
    }
    Learner learner;
    learner.give(command::StartExercise{"stones"});
    CHECK(lesson_before(*learner.app.lesson()) == nullptr);
    CHECK(learner.app.progress().lesson.exercise == "stones");
    learner.take_a_turn();
    CHECK(Run{learner.folder, DataFolder::Access::read_only}.app.progress().lesson.exercise == "liberties");
}

TEST_CASE("the liberties that the words count are lit, and not those of the stone under the pointer") {
    Learner learner;
    learner.give(command::StartExercise{"liberties"});
    CHECK(learner.scene().named == "C4:1 E4:1 D3:1 D5:1"_pts);
    learner.give(command::Type{"D3"});
    CHECK(learner.scene("D3"_pt).named == "C4:1 E4:1 D5:1"_pts);
    CHECK(learner.scene("D3"_pt).pointing.liberties.none());

    for (const auto& [id, liberties] : {std::pair{"escape", 3},
                                        {"capture-to-escape", 2},
                                        {"stacks", 8},
                                        {"escape-up", 4},
                                        {"signature-escape", 3},
                                        {"no-ladder", 5}}) {
        CAPTURE(id);
        learner.give(command::StartExercise{id});
        learner.take_a_turn();
        CHECK(learner.scene().named.count() == liberties);
    }
}

TEST_CASE("in a game, the group that is said to have one liberty is lit with it") {
    Game game{Terms{.geometry = {5, 1}}};
    for (const Move move : {Move{Side::yin, "A1"_pt}, {Side::yang, "A2"_pt}}) {
        game.play(move);
    }
    const Coaching advice = coaching(*lesson_named("one-floor-game"), game);
    CHECK(mentions(advice.words, "one liberty"));
    CHECK(advice.named == "A1:1 B1:1"_pts);
}

TEST_CASE("the learner is not pointed to a ko that may not be retaken") {
    Game game{Terms{.geometry = {5, 1}}};
    for (const Point point : {"A1"_pt, "A2"_pt, "B2"_pt, "E5"_pt, "C1"_pt, "B1"_pt}) {
        REQUIRE(game.play({game.to_play(), point}));
    }
    REQUIRE(game.position().ko_bans(Side::yin) == "A1:1"_pts);
    CHECK(coaching(*lesson_named("one-floor-game"), game).named.none());
}

TEST_CASE("the learner is told to pass back in a whole game, and not where that would lose") {
    Game game{Terms{.geometry = {5, 2}}};
    REQUIRE(game.play({Side::yin, "C3:1"_pt}));
    REQUIRE(game.play({Side::yang, std::nullopt}));
    CHECK(mentions(coaching(*lesson_named("whole-game"), game).words, "pass"));
    CHECK(!mentions(coaching(*lesson_named("first-capture"), game).words, "pass"));
}

TEST_CASE("territory is shaded, and what is said of it is true after every move") {
    Learner learner;
    for (const auto& [id, best] : {std::pair{"territory", 21}, {"walls", 20}}) {
        learner.give(command::StartExercise{id});
        for (const Point point : learner.game().position().legal_points(Side::yin)) {
            CAPTURE(id, name_of(point, learner.game().geometry()));
            learner.give(command::Retry{});
            learner.give_and_watch(command::Choose{point});
            const int territory = count_area(learner.game().board()).territory[Side::yin].count();
            CHECK(learner.shaded_for(Side::yin) == territory);
            CHECK((learner.mode().state() == ExerciseMode::State::solved) == (territory == best));
            CHECK(mentions(learner.mode().remark(), territory == 0 ? "nobody’s" : std::to_string(territory)));
        }
    }
}

TEST_CASE("taking a dead stone off leaves the score that is shown as it was") {
    Learner learner;
    for (const auto& [id, area] : {std::pair{"prisoners", 28}, {"area", 30}}) {
        const auto shown = [&] {
            return running_score(*learner.app.lesson(), learner.game()).value_or(Score{}).area(Side::yin);
        };
        learner.give(command::StartExercise{id});
        CHECK(shown() == area);
        learner.take_a_turn();
        CHECK(learner.game().position().now().prisoners(Side::yin) == 1);
        CHECK(shown() == area);
        CHECK(mentions(learner.mode().remark(), std::to_string(area)));
    }
}

TEST_CASE("a count is praised only if it comes out as the praise says") {
    Learner learner;
    learner.give(command::StartExercise{"komi"});
    CHECK(!learner.app.can(command::Choose{"A1"_pt}));
    learner.take_a_turn();
    CHECK((learner.game().score().area(Side::yin) == 25 && learner.game().score().area(Side::yang) == 24));

    learner.give(command::StartExercise{"counting"});
    learner.take_a_turn();
    CHECK((learner.game().score().total(Side::yin) == 28 && learner.game().score().total(Side::yang) == 21));

    learner.give(command::Retry{});
    learner.give(command::Pass{});
    const Bitboard marks = learner.game().dead();
    for (int click = 0; click < 2 && learner.game().dead() == marks; ++click) { // The referee may question the first.
        learner.give(command::Choose{"B4"_pt});
    }
    learner.give(command::AcceptCount{});
    CHECK(learner.mode().failed());
}

TEST_CASE("a game that is lost by passing at once is not praised, and not done") {
    Learner learner;
    learner.give(command::StartExercise{"whole-game"});
    for (int turn = 0; turn < 60 && learner.game().phase() == Phase::playing; ++turn) {
        learner.give(command::Pass{});
    }
    learner.give(command::AcceptCount{});
    CHECK(learner.mode().failed());
    CHECK(mentions(learner.mode().remark(), "You stopped early, and lost by"));
    CHECK(!learner.app.progress().has_solved("whole-game"));
}

TEST_CASE("a lesson leaves the game under way alone, and progress is kept") {
    Learner learner;
    learner.give(command::Type{"E5:2"});
    const std::string saved = learner.folder.read("current.sgf");
    learner.give(command::StartExercise{"stones"});
    learner.give(command::Type{"D4"});
    learner.give(command::LeaveExercise{});
    CHECK(learner.game().sgf() == saved);
    CHECK(learner.folder.read("current.sgf") == saved);
    CHECK(learner.library().empty());
    CHECK(Run{learner.folder, DataFolder::Access::read_only}.app.progress().has_solved("stones"));
}

TEST_CASE("a move in a puzzle is judged by a job, and the learner waits for it") {
    Table table;
    table.app.apply(command::StartExercise{"escape-up"});
    type_all(table.app, "C3:2");
    CHECK(table.app.exercise()->state() == ExerciseMode::State::waiting);
    CHECK(!table.app.can(command::Pass{}));
    const Command verdict = answers_to(table.app.mode().jobs().at(0)).at(0);
    table.app.apply(command::Retry{});
    table.app.apply(verdict);
    CHECK(table.app.exercise()->state() == ExerciseMode::State::trying);
}

TEST_CASE("undo after the first-capture game goes back one move") {
    Learner learner;
    learner.give(command::StartExercise{"first-capture"});
    while (learner.mode().state() == ExerciseMode::State::trying) {
        learner.take_a_turn();
    }
    const int moves = learner.game().position().now().moves;
    REQUIRE(moves > 4);
    learner.give(command::Undo{});
    CHECK(learner.mode().state() == ExerciseMode::State::trying);
    CHECK(learner.game().position().now().moves >= moves - 2);
    CHECK(learner.app.can(command::Pass{}));
}

TEST_CASE("where the first capture wins, the hint plays for that and not for points") {
    Table table;
    for (const Lesson* exercise : all_lessons()) {
        if (exercise->is_capture_game()) {
            table.app.apply(command::StartExercise{exercise->id});
        }
    }
    REQUIRE(table.app.lesson() != nullptr);
    table.app.apply(command::ToggleHint{});
    finish_thinking(table.app);
    REQUIRE(table.app.session().adviser().hints().size() == 1);
    CHECK(!table.app.session().adviser().hints().front().worth);
}
