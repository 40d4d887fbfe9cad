#include "model/thinker.hpp"
#include "scene/board_scene.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

#include <semaphore>

using namespace tlg;

namespace {

/// A table with the computer beside it.
struct Match : Table {
    explicit Match(BySide<int> levels, Geometry geometry = {}) {
        session.apply(command::NewGame{{.geometry = geometry, .levels = levels}});
    }

    /// Lets the computer finish all that is wanted of it.
    void settle() {
        for (thinker.follow(session); busy(); thinker.follow(session)) {
            answered.acquire();
            for (const Command& answer : thinker.take_answers()) {
                session.apply(answer);
            }
        }
    }

    void move(std::string_view moves) {
        type_all(session, moves);
        settle();
    }

    bool busy() const {
        const Wanted wanted = session.wanted();
        return wanted.move || wanted.judgement || wanted.advice || wanted.review;
    }

    int moves() const { return play().game().position().moves; }

    std::counting_semaphore<> answered{0};
    Thinker thinker{{.wake = [this] { answered.release(); }}};
};

} // namespace

TEST_CASE("the computer answers, and undo goes back to the player's own turn", "[threads]") {
    Match match{{{0, 1}}};
    type_all(match.session, "E5:1 A1:1");
    CHECK(mentions(match.status(), "computer’s turn"));
    match.settle();
    CHECK(match.moves() == 2);

    match.session.apply(command::Undo{});
    CHECK(match.moves() == 0);
    match.move("E5:1");
    CHECK(match.moves() == 2);
}

TEST_CASE("looking at earlier moves does not set the computer playing") {
    Match match{{{0, 1}}};
    match.move("E5:1");
    match.session.apply(command::Step{-1});
    CHECK(!match.busy());
    match.session.apply(command::MoveNow{});
    CHECK(match.busy());
}

TEST_CASE("a late answer is never played") {
    Match match{{{0, 6}}};
    type_all(match.session, "E5:1");
    const command::Decided late{match.session.wanted().move.value_or(0), {"A1:1"_pt}};
    SECTION("after undo and the same move again") {
        match.session.apply(command::Undo{});
        type_all(match.session, "E5:1");
    }
    SECTION("after a pause") {
        match.session.apply(command::TogglePause{});
        match.session.apply(command::TogglePause{});
    }
    SECTION("in a new game") {
        match.session.apply(command::Rematch{});
        type_all(match.session, "E5:1");
    }
    match.session.apply(late);
    CHECK(match.moves() == 1);
    match.session.apply(command::Decided{match.session.wanted().move.value_or(0), late.decision});
    CHECK(match.moves() == 2);
}

TEST_CASE("move now ends a search with a move", "[threads]") {
    Match match{{{6, 0}}, {19, 2}};
    match.thinker.follow(match.session);
    match.session.apply(command::MoveNow{});
    match.settle();
    CHECK(match.play().board().stones().count() == 1);
}

TEST_CASE("the opponent is saved with the game, and a rematch keeps it") {
    const Scratch folder;
    Session{folder.data()}.apply(command::PlayComputer{});
    Session session{folder.data()};
    type_all(session, "E5:1");
    CHECK(session.wanted().move);
    session.apply(command::Resign{});
    CHECK(session.play().record().detail("RE") == "W+R");
    session.apply(command::Rematch{});
    CHECK(session.play().record().levels() == BySide<int>{{0, 1}});
}

TEST_CASE("an answer to a pass shows what is still open") {
    Match match{{{0, 2}}};
    match.move("pass");
    CHECK(mentions(match.status(), "still open"));
    CHECK(scene_of(match.session, std::nullopt).open.any());
}

TEST_CASE("two computers play to a marked count, which can be reviewed and tried again", "[threads]") {
    Match match{{{1, 1}}, {4, 2}};
    match.settle();
    if (match.play().phase() == Phase::over) { // One of them has resigned.
        match.session.apply(command::PlayOn{});
        match.settle();
    }
    CHECK(match.play().marked());
    match.session.apply(command::AcceptCount{});
    match.session.apply(command::ToggleReview{});
    match.settle();
    CHECK(std::ssize(match.session.review().leads) == match.moves() + 1);
    CHECK(read_review(record_of(match.folder.read("current.sgf"))) == match.session.review());

    match.session.apply(command::Step{4 - match.moves()});
    const Board before = match.play().game().earlier(match.session.mistake_here() ? 1 : 0).board;
    match.session.apply(command::TryAgain{});
    CHECK(match.play().board() == before);
    CHECK(match.play().record().levels()[match.play().to_play()] == 0);
    CHECK(match.session.library().entries().size() == 1);
}

TEST_CASE("the players' marks outlast the computer's") {
    Match match{{}, {5, 2}};
    type_all(match.session, "C3:1 A1:1 pass pass A1:1 A1:1");
    match.settle();
    CHECK(match.play().dead().none());
}

TEST_CASE("hint and estimate are off until asked for, and a hint lasts one position", "[threads]") {
    Match match{{}, {4, 2}};
    CHECK(!match.busy());
    match.session.apply(command::ToggleHint{});
    match.session.apply(command::ToggleEstimate{});
    match.settle();
    CHECK(mentions(match.status(), "Hint: "));
    CHECK(!scene_of(match.session, std::nullopt).hints.empty());

    type_all(match.session, "B2:1");
    CHECK(match.session.advice() == nullptr);
    match.settle();
    CHECK(scene_of(match.session, std::nullopt).hints.empty());
    CHECK(scene_of(match.session, std::nullopt).likely[Side::yin].any());
}

TEST_CASE("a computer that is asked to play on does not resign again") {
    Match match{{{0, 3}}};
    type_all(match.session, "E5:1");
    const auto give_up = [&] {
        match.session.apply(command::Decided{match.session.wanted().move.value_or(0), {"A1:1"_pt, true}});
    };
    give_up();
    CHECK(match.play().record().detail("RE") == "B+R");
    match.session.apply(command::PlayOn{});
    give_up();
    CHECK(match.play().board().at("A1:1"_pt) == Side::yang);
}
