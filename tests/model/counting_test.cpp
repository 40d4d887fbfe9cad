#include "scene/board_scene.hpp"
#include "session/counting.hpp"
#include "session/ending_words.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/restartable.hpp"

using namespace tlg;
using namespace tlg::command;

namespace {

struct AtTheCount : Restartable {
    void count(const std::string& sgf) {
        give(Paste{sgf});
        finish_thinking(app());
    }

    std::string why() const { return why_it_was_won(game(), session().referee().count()); }
    BoardScene scene() const { return scene_of(session(), std::nullopt); }
};

const Bitboard& one_eyed() {
    static const Bitboard stones = "F3 G3 H3 J3 F2 F1 G1"_pts;
    return stones;
}

/// Two stones each, against the computer.
constexpr std::string_view barely_begun =
    "(;SZ[5]AP[Two-Layer Go:1]KM[0.5]YC[W:1]XI[a];B[bb];W[dd];B[bd];W[db];B[];W[])";

} // namespace

TEST_CASE_METHOD(AtTheCount, "between friends the result stands when both have accepted the same marks") {
    give(Paste{data_file("reports/dead-with-one-eye.sgf")});
    CHECK(!app().can(AcceptCount{}));
    finish_thinking(app());
    CHECK(game().dead() == one_eyed());

    give(AcceptCount{Side::yang});
    CHECK(result().empty());
    CHECK(status() == "Yang has accepted. The result stands when Yin does too.");
    CHECK(!app().can(AcceptCount{Side::yang}));

    type("F1 F1");
    give(ResetMarks{}, AcceptCount{Side::yin});
    CHECK(result().empty());
    give(AcceptCount{Side::yang});
    CHECK(result() == "W+9.5");
    CHECK(why() == "A group of 7 stones died, and that cost the game.");
}

TEST_CASE_METHOD(AtTheCount,
                 "a mark against a proof is questioned once, and the closing card says that it was agreed") {
    count(data_file("reports/seki-of-three.sgf"));
    type("B1");
    CHECK(game().dead().none());
    CHECK(mentions(status(), "can never be captured"));
    type("B1");
    CHECK(game().dead().count() == 9);

    give(ResetMarks{});
    CHECK(game().dead().none());
    type("B1");
    accept_count(app());
    CHECK(result() == "W+34.5");
    restart();
    finish_thinking(app());
    CHECK(why() == "The players agreed on this count. The referee marks 9 stones differently.");
}

TEST_CASE_METHOD(AtTheCount, "a game that was left early shows one place and no score, unless it is counted anyway") {
    count(data_file("reports/left-early.sgf"));
    CHECK(why() == "The players agreed to count the game before it was finished.");
    give(ReopenCount{});
    CHECK(mentions(status(), "not finished"));
    CHECK((scene().open.count() == 1 && !scene().owners));
    CHECK(!app().can(AcceptCount{}));

    give(CountAnyway{});
    CHECK(scene().owners);
    accept_count(app());
    CHECK(game().phase() == Phase::over);
}

TEST_CASE_METHOD(AtTheCount, "the computer finishes a game for both sides, as help that one undo takes back") {
    count(std::string{barely_begun});
    const std::string before = line();
    REQUIRE(session().referee().objection());
    give(FinishGame{});
    CHECK(!app().can(Choose{"C3"_pt}));
    finish_thinking(app());
    CHECK(game().phase() == Phase::counting);
    CHECK(!session().referee().objection());
    const std::string finished = line();
    CHECK(finished.size() > before.size() + 20);

    give(Undo{});
    CHECK((line() == before && game().phase() == Phase::counting));
    give(Redo{});
    CHECK(line() == finished);
    finish_thinking(app());
    accept_count(app());
    CHECK(app().progress().games.at(0).helped);
}

TEST_CASE_METHOD(AtTheCount, "undo stops the computer while it is finishing") {
    count(std::string{barely_begun});
    const std::string before = line();
    give(FinishGame{});
    computer_plays("C3"_pt);
    computer_plays("C2"_pt);
    give(Undo{});
    CHECK((line() == before && !session().opponent().finishing()));
}

TEST_CASE_METHOD(AtTheCount, "a dead group's capture is played out, and a doubter cannot save it") {
    using enum CaptureTrial::State;
    count(data_file("reports/dead-with-one-eye.sgf"));
    const std::string before = game().sgf();
    const auto state = [&] { return session().study().trial().value().state(); };

    give(ShowCapture{});
    CHECK(scene().named == one_eyed());
    finish_thinking(app());
    CHECK(state() == captured);
    CHECK(!scene().stones[Side::yin].meets(one_eyed()));

    std::mt19937 random{3};
    for (int attempt = 0; attempt < 4; ++attempt) {
        give(JoinFight{Side::yin});
        while (state() == players_move) {
            const Position& now = session().study().trial().value().situation().position;
            const Bitboard moves = now.legal_points(Side::yin) & "G2 H1 H2 J1 J2"_pts;
            moves.any() ? give(Choose{any_of(moves, random)}) : give(Pass{});
            finish_thinking(app());
        }
        CHECK(state() == captured);
    }
    give(Cancel{});
    CHECK(!session().study().preview());
    CHECK(game().sgf() == before);
}

TEST_CASE_METHOD(AtTheCount, "a living group that the players have marked is not shown being captured") {
    count(data_file("reports/seki-of-three.sgf"));
    type("B1 B1");
    give(ShowCapture{});
    finish_thinking(app());
    CHECK(session().study().trial().value().state() == CaptureTrial::State::survived);
}
