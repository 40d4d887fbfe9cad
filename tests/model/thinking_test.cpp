#include "jobs/thread_runner.hpp"
#include "scene/board_scene.hpp"
#include "search/search.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

#include <semaphore>

using namespace tlg;

namespace {

/// A table with the computer beside it.
struct Match : Table {
    explicit Match(BySide<int> levels, Geometry geometry = {}) {
        app.apply(command::NewGame{{.geometry = geometry, .levels = levels}});
    }

    /// Lets the computer finish all that is wanted of it.
    void settle() {
        for (runner.follow(app.mode().jobs()); busy(); runner.follow(app.mode().jobs())) {
            REQUIRE(answered.try_acquire_for(std::chrono::minutes{2}));
            for (const Reply& answer : runner.take_answers()) {
                app.apply(answer);
            }
        }
    }

    void move(std::string_view moves) {
        type_all(app, moves);
        settle();
    }

    bool busy() const { return !app.mode().jobs().empty(); }
    JobId job_id() const { return app.mode().jobs().at(0).id; }
    int moves() const { return game().position().now().moves; }

    std::counting_semaphore<> answered{0};
    ThreadRunner::Work work = run_job;
    ThreadRunner runner{{.wake = [this] { answered.release(); }},
                        [this](const Job& job, const JobContext& context) { work(job, context); }};
};

} // namespace

TEST_CASE("the computer answers, and undo goes back to the player's own turn", "[threads]") {
    Match match{{{0, 1}}};
    type_all(match.app, "E5:1 A1:1");
    CHECK(mentions(match.status(), "computer’s turn"));
    match.settle();
    CHECK(match.moves() == 2);

    match.app.apply(command::Undo{});
    CHECK(match.moves() == 0);
    match.move("E5:1");
    CHECK(match.moves() == 2);
}

TEST_CASE("looking at earlier moves does not set the computer playing") {
    Match match{{{0, 1}}};
    match.move("E5:1");
    match.app.apply(command::Step{-1});
    CHECK(!match.busy());
    CHECK(!match.app.can(command::MoveNow{}));
    match.app.apply(command::PlayOnFromHere{});
    CHECK(match.busy());
}

TEST_CASE("a late answer is never played") {
    Match match{{{0, 6}}};
    type_all(match.app, "E5:1");
    const command::Decided late{match.job_id(), {"A1:1"_pt}};
    SECTION("after undo and the same move again") {
        match.app.apply(command::Undo{});
        type_all(match.app, "E5:1");
    }
    SECTION("after a pause") {
        match.app.apply(command::TogglePause{});
        match.app.apply(command::TogglePause{});
    }
    SECTION("in a new game") {
        match.app.apply(command::NewGame{{.levels = {{0, 6}}}});
        type_all(match.app, "E5:1");
    }
    match.app.apply(late);
    CHECK(match.moves() == 1);
    match.app.apply(command::Decided{match.job_id(), late.decision});
    CHECK(match.moves() == 2);
}

TEST_CASE("move now ends a search with a move", "[threads]") {
    Match match{{{6, 0}}, {19, 2}};
    // In the place of the search stands one that ends only when it is told to.
    match.work = [](const Job& job, const JobContext& context) {
        std::binary_semaphore told{0};
        const std::stop_callback listener{context.stop, [&] { told.release(); }};
        told.acquire();
        context.answer(command::Decided{job.id, {"K10:1"_pt}});
    };
    match.runner.follow(match.app.mode().jobs());
    CHECK(match.runner.take_answers().empty());
    match.app.apply(command::MoveNow{});
    match.settle();
    CHECK(match.game().board().stones() == "K10:1"_pts);
}

TEST_CASE("the real search, told to stop, still answers with a move") {
    const Match match{{{6, 0}}, {19, 2}};
    std::stop_source stop; // NOLINT(misc-const-correctness): only libstdc++ lets a const one request a stop
    stop.request_stop();
    std::vector<Reply> answers;
    run_job(match.app.mode().jobs().at(0), {.stop = stop.get_token(),
                                            .answer = [&](Reply answer) { answers.push_back(std::move(answer)); },
                                            .make_analyser = make_search,
                                            .pace = std::chrono::hours{1}});
    REQUIRE(answers.size() == 1);
    CHECK(match.app.can(answers.front()));
}

TEST_CASE("dropping a job does not wait for its thread", "[threads]") {
    std::binary_semaphore may_end{0};
    std::atomic<bool> ended = false;
    const auto stubborn = [&](const Job& /*job*/, const JobContext& /*context*/) {
        static_cast<void>(may_end.try_acquire_for(std::chrono::seconds{20}));
        ended = true;
    };
    ThreadRunner runner{{}, stubborn};
    runner.follow(std::array{Job{}});
    runner.follow({});
    CHECK(!ended);
    may_end.release();
}

TEST_CASE("the opponent is saved with the game, and a rematch keeps it") {
    const Scratch folder;
    Run{folder}.app.apply(challenge(1, 9, 0));
    Run run{folder};
    type_all(run.app, "E5:1");
    CHECK(run.session().opponent().thinking());
    run.app.apply(command::Resign{run.session().id(), persons_side(run.game())});
    CHECK(run.game().record().detail(Detail::result) == "W+R");
    run.app.apply(command::Rematch{});
    CHECK(run.game().record().levels() == BySide<int>{{1, 0}});
}

TEST_CASE("an answer to a pass shows what is still open") {
    Match match{{{0, 2}}};
    match.move("pass");
    CHECK(mentions(match.status(), "still open"));
    CHECK(scene_of(match.session(), std::nullopt).open.any());
}

TEST_CASE("two computers play to a marked count, which can be reviewed and tried again", "[threads]") {
    Match match{{{1, 1}}, {4, 2}};
    match.settle();
    if (match.game().phase() == Phase::over) { // One of them has resigned.
        match.app.apply(command::PlayOn{});
        match.settle();
    }
    CHECK(match.game().marked());
    match.app.apply(command::CountAnyway{});
    accept_count(match.app);
    match.app.apply(command::ToggleReview{});
    match.settle();
    CHECK(std::ssize(match.session().adviser().review().leads) == match.game().played().moves() + 1);
    const Review stored = read_review(record_of(match.folder.read("current.sgf")));
    CHECK(stored.leads.size() == match.session().adviser().review().leads.size());
    CHECK(std::ranges::equal(stored.mistakes, match.session().adviser().review().mistakes, {}, &Mistake::better,
                             &Mistake::better));

    match.app.apply(command::Step{4 - match.moves()});
    const Board before = match.game().position().earlier(match.session().mistake_here() ? 1 : 0).board;
    match.app.apply(command::TryAgain{});
    CHECK(match.game().board() == before);
    CHECK(match.game().record().levels()[match.game().to_play()] == 0);
    CHECK(match.library().size() == 1);
}

TEST_CASE("the players' marks outlast the computer's") {
    Match match{{}, {5, 2}};
    match.app.apply(command::Paste{"(;GM[1002]SZ[5]XB[aa1:ed2]XW[ae1];YB[];YW[]YD[])"});
    match.settle();
    CHECK(match.session().referee().count()->judgement.dead == "A1:1"_pts);
    CHECK(match.game().dead().none());
}

TEST_CASE("hint and estimate are off until asked for, and a hint lasts one position", "[threads]") {
    Match match{{}, {4, 2}};
    CHECK(!match.busy());
    match.app.apply(command::ToggleHint{});
    match.app.apply(command::ToggleEstimate{});
    match.settle();
    CHECK(mentions(match.status(), "Hint: "));
    CHECK(!scene_of(match.session(), std::nullopt).hints.empty());

    type_all(match.app, "B2:1");
    CHECK(match.session().adviser().advice() == nullptr);
    match.settle();
    CHECK(scene_of(match.session(), std::nullopt).hints.empty());
    CHECK(scene_of(match.session(), std::nullopt).owners.has_value());
}

TEST_CASE("a computer that is asked to play on does not resign again") {
    Match match{{{0, 3}}};
    type_all(match.app, "E5:1");
    const auto give_up = [&] { match.app.apply(command::Decided{match.job_id(), {"A1:1"_pt, true}}); };
    give_up();
    CHECK(match.game().record().detail(Detail::result) == "B+R");
    match.app.apply(command::PlayOn{});
    give_up();
    CHECK(match.game().board().at("A1:1"_pt) == Side::yang);
}
