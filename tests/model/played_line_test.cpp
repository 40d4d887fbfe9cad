// The game is one line, and only playing changes it.
#include "games/terms.hpp"
#include "review/review.hpp"
#include "session/move_list.hpp"
#include "sgf/summary.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/restartable.hpp"

using namespace tlg;
using namespace tlg::command;

namespace {

constexpr TimeControl fischer_minute{TimeControl::Kind::fischer, 60, 10};

double seconds_of(const Restartable& program, Side side) {
    return program.game().clock().value().reading(side).seconds;
}

void begin_against_turtle(Restartable& program) {
    program.give(challenge(1, 5, 0));
    program.type("C3:1");
    program.computer_plays("A1:2"_pt);
}

/// Answers the review that has been asked for with `found`.
void deliver_review(Restartable& program, const Review& found) {
    program.give(Reviewed{program.app().mode().jobs().back().id, found});
}

} // namespace

TEST_CASE_METHOD(Restartable, "a move that is taken back leaves the game, whatever comes between") {
    type("E5:1 D5:1 H9:1");
    give(Undo{});
    SECTION("a restart") {
        start_again();
    }
    SECTION("another size") {
        give(SwitchSize{13});
        CHECK(app().store().library().entries().at(0).summary()->moves == 2);
        give(SwitchSize{9});
    }
    CHECK(line() == "E5:1 D5:1");
    CHECK(whole_game(game()).position.steps() == 3);
    CHECK(move_rows(game()).back().branch);
    type("C3:2");
    CHECK(line() == "E5:1 D5:1 C3:2");
    CHECK(mentions(game().sgf(), "YB[ha1]"));
}

TEST_CASE_METHOD(Restartable, "analysis does not bring back a move that was taken back") {
    begin_against_turtle(*this);
    type("D4:2");
    give(Undo{}, ToggleAnalysis{}, ToggleAnalysis{});
    CHECK(line() == "C3:1 A1:2");
    CHECK(game().board().stones() == "C3:1 A1:2"_pts);
    CHECK(!session().opponent().thinking());
}

TEST_CASE_METHOD(Restartable, "no clock runs in a variation of a resigned game") {
    give(Paste{data_file("reports/resigned-with-clocks.sgf")}, Step{-2});
    type("A1:1");
    give(Tick{100});
    CHECK(result() == "W+R");
    CHECK(game().played().moves() == 7);
    CHECK(seconds_of(*this, Side::yin) + seconds_of(*this, Side::yang) == 10);
    CHECK(!session().focus().may_mean_take_back);
}

TEST_CASE_METHOD(Restartable, "a count in analysis does not end the game") {
    type("E5:1 D5:1");
    give(ToggleAnalysis{});
    type("pass pass E5:1");
    REQUIRE(game().marked());
    count_as_it_stands(app());
    give(AcceptCount{}, AcceptCount{}, ToggleAnalysis{});
    CHECK(result().empty());
    CHECK(line() == "E5:1 D5:1");
    CHECK(game().phase() == Phase::playing);
}

TEST_CASE_METHOD(Restartable, "resigning while looking back ends the whole game, and is recorded") {
    begin_against_turtle(*this);
    give(Step{-9});
    resign();
    CHECK(line() == "C3:1 A1:2");
    CHECK(result() == "W+R");
    CHECK(game().at_end());
    CHECK(app().rating().history().size() == 1);
}

TEST_CASE_METHOD(Restartable, "a variation is still one after a restart, until the player plays on from it") {
    begin_against_turtle(*this);
    give(ToggleAnalysis{});
    type("D4:2");
    restart();
    CHECK(game().board().at("D4:2"_pt));
    CHECK(!session().opponent().thinking());
    CHECK(mentions(status(), "This is a variation"));
    CHECK(line() == "C3:1 A1:2");

    SECTION("Esc goes back to the game") {
        give(Cancel{});
        CHECK(game().at_end());
    }
    SECTION("playing on makes it the game, and can be undone") {
        give(PlayOnFromHere{});
        CHECK(line() == "C3:1 A1:2 D4:2");
        CHECK(session().opponent().thinking());
        give(Undo{});
        CHECK(line() == "C3:1 A1:2");
    }
}

TEST_CASE_METHOD(Restartable, "counting a resigned game leaves it resigned") {
    type("E5:1 D5:1");
    resign();
    give(ReopenCount{});
    CHECK(game().phase() == Phase::counting);
    CHECK(result() == "W+R");
    count_as_it_stands(app());
    type("D5:1");
    start_again();
    count_as_it_stands(app());
    GENERATE(true, false) ? accept_count(app()) : give(Undo{});
    CHECK(game().phase() == Phase::over);
    CHECK(result() == "W+R");
}

TEST_CASE_METHOD(Restartable, "after a restart, undo takes back the result and no stone") {
    begin_against_turtle(*this);
    resign();
    start_again();
    give(Undo{});
    CHECK(result().empty());
    CHECK(line() == "C3:1 A1:2");
    give(Undo{});
    CHECK(line().empty());
    give(Redo{}, Redo{});
    CHECK((line() == "C3:1 A1:2" && result() == "W+R"));
}

TEST_CASE_METHOD(Restartable, "playing on from a loss on time gives that side time, and says so") {
    const auto [time, granted] =
        GENERATE(std::pair{fischer_minute, 60}, std::pair{TimeControl{TimeControl::Kind::byo_yomi, 60, 20, 3}, 20});
    give(NewGame{.time = time}, Tick{500});
    REQUIRE(result() == "W+T");
    give(PlayOn{});
    CHECK(mentions(status(), "time put back on the clock"));
    give(Tick{5});
    CHECK(seconds_of(*this, Side::yin) == granted - 5);
}

TEST_CASE_METHOD(Restartable, "the first move is timed, and undo takes its increment back") {
    give(NewGame{.time = fischer_minute}, Tick{4});
    type("E5:1");
    CHECK(seconds_of(*this, Side::yin) == 66);
    if (GENERATE(false, true)) {
        start_again();
    }
    give(Undo{});
    CHECK(seconds_of(*this, Side::yin) == 56);
    give(Redo{});
    CHECK(seconds_of(*this, Side::yin) == 66);
}

TEST_CASE_METHOD(Restartable, "the computer's clock stands whenever it is kept from moving") {
    give(Paste{data_file("reports/timed-tiger.sgf")});
    type("G7:1");
    SECTION("by set-up") {
        give(UseTool{Tool::add_yin}, Tick{100}, UseTool{Tool::play});
    }
    SECTION("by a question") {
        give(Paste{data_file("reports/two-games.sgf")}, Tick{100}, Cancel{});
    }
    CHECK(result().empty());
    CHECK(seconds_of(*this, Side::yang) == 10);
    CHECK((session().opponent().thinking() && session().clock_running()));
}

TEST_CASE_METHOD(Restartable, "in analysis, neither undo nor set-up reaches the game") {
    type("E5:1 D5:1");
    give(ToggleAnalysis{});
    type("C3:1");
    give(Undo{});
    CHECK(!app().can(Undo{}));
    give(UseTool{Tool::erase}, Choose{"E5:1"_pt});
    CHECK(summarise(game().record()).board.stones() == "E5:1 D5:1"_pts);
}

TEST_CASE_METHOD(Restartable, "deleting the game's last move does not put a variation in its place") {
    give(Paste{"(;GM[1002]SZ[9];YB[ee1](;YW[aa1])(;YW[bb1]))"}, DeleteVariation{});
    CHECK(line() == "E5:1");
}

TEST_CASE_METHOD(Restartable, "records of version 0.2.0 open as their players last saw them") {
    const auto [name, stones, phase, moves, ending] =
        GENERATE(table<std::string, Bitboard, Phase, std::string, std::string>({
            {"undone", "E5:1 D5:1"_pts, Phase::playing, "E5:1 D5:1 H9:1", ""},
            {"in-a-variation", "E5:1 D5:1 C3:2"_pts, Phase::playing, "E5:1 D5:1 H9:1", ""},
            {"in-analysis", "E5:1 D5:1 C3:2 G7:2"_pts, Phase::playing, "E5:1 D5:1", ""},
            {"analysed-and-played-on", "E5:1 D5:1 F4:1"_pts, Phase::playing, "E5:1 D5:1 F4:1", ""},
            {"resigned-earlier", "E5:1 D5:1"_pts, Phase::over, "E5:1 D5:1", "W+R"},
            {"counted-and-analysed", "C3:1 C3:2"_pts, Phase::over, "C3:1 C3:2 pass pass", "W+6.5"},
            {"counting-a-resignation", "E5:1 D5:1"_pts, Phase::counting, "E5:1 D5:1", ""},
        }));
    CAPTURE(name);
    const std::string written = data_file("released-0.2.0/" + name + ".sgf");
    storage.files[storage.game_file()] = written;
    start_again();
    CHECK(game().board().stones() == stones);
    CHECK(game().phase() == phase);
    CHECK(game().counted() == (name == "counted-and-analysed"));
    CHECK(line() == moves);
    CHECK(result() == ending);
    CHECK(game().sgf() == written);
}

TEST_CASE_METHOD(Restartable, "an empty board with a handicap, a mark or a comment waits at its size") {
    SECTION("a handicap") {
        give(NewGame{{.komi = handicap_komi, .handicap = Geometry{}.handicap_points(4)}});
    }
    SECTION("a mark") {
        give(ToggleAnalysis{}, UseMarker{Marker::triangle}, Choose{"E5:1"_pt});
    }
    SECTION("a comment") {
        give(SetComment{session().id(), NodeId::root, "A plan"});
    }
    const std::string before = game().sgf();
    give(SwitchSize{13}, SwitchSize{9});
    CHECK(game().sgf() == before);
}

TEST_CASE_METHOD(Restartable, "the game of a lesson outlasts a restart and a puzzle, until it is tried anew") {
    give(StartExercise{"first-capture"});
    type("C3:1");
    computer_plays("A1:1"_pt);
    const Board board = game().board();
    GENERATE(true, false) ? start_again() : give(NextPuzzle{});
    give(StartExercise{app().progress().lesson.exercise});
    CHECK((game().board() == board));
    CHECK(app().exercise()->has_game_under_way());

    give(Retry{}, LeaveExercise{}, StartExercise{"first-capture"});
    CHECK(line().empty());
}

TEST_CASE_METHOD(Restartable, "a review made again deletes only the moves that a review added") {
    const auto reviewed_with = [&](const std::vector<Mistake>& mistakes) {
        const Review found{std::vector(game().record().tree.path_to(game().played().end()).size(), 0.0), mistakes};
        give(session().adviser().shows_review() ? Command{RemakeReview{}} : ToggleReview{});
        deliver_review(*this, found);
        return game().sgf();
    };
    SECTION("of a record that does not say whose its variations are") {
        give(Paste{data_file("reports/own-variation.sgf")});
        const std::string sgf = reviewed_with({});
        CHECK(mentions(sgf, "(;YB[fc2];YW[fd2];YB[ec2]"));
        CHECK(mentions(sgf, "(;YW[fc2];YB[eb1];YW[fb1]"));
    }
    SECTION("of a better line that the player had begun, and one that they then followed") {
        type("A9:1 B9:1");
        give(Step{-2});
        type("E5:1");
        give(BackToGame{});
        const std::vector<Mistake> mistakes{{1, 9, {Side::yin, "E5:1"_pt}, {"D5:1"_pt}},
                                            {2, 9, {Side::yang, "C3:2"_pt}, {"G7:2"_pt}}};
        REQUIRE(mentions(reviewed_with(mistakes), "YW[de1]"));
        give(GoTo{game().record().tree.parent(game().played().end())});
        type("C3:2");
        give(BackToGame{});
        const std::string sgf = reviewed_with({});
        CHECK((mentions(sgf, "(;YB[ee1])") && mentions(sgf, "(;YW[cg2])")));
    }
}

TEST_CASE_METHOD(Restartable, "undo leaves a review in the record") {
    type("E5:1 D5:1");
    resign();
    give(ToggleReview{});
    deliver_review(*this, {{1, 2, 3}, {}});
    give(Undo{});
    CHECK(result().empty());
    CHECK(session().adviser().review().leads == std::vector<double>{1, 2, 3});
}

TEST_CASE_METHOD(Restartable, "a kill before the progress is written does not lose the game's entry") {
    begin_against_turtle(*this);
    resign();
    storage.files.erase(storage.progress_file());
    start_again();
    CHECK(app().rating().history().size() == 1);
    CHECK(storage.exists(storage.progress_file()));

    Restartable reader;
    reader.give(Paste{storage.files.at(storage.game_file())});
    reader.start_again();
    CHECK(reader.app().progress().games.empty());
}

TEST_CASE_METHOD(Restartable, "a review takes 5,000 moves, and says why it takes no more") {
    const int moves = GENERATE(5000, 5001);
    std::string sgf = "(;SZ[5]RE[B+R]";
    for (int move = 0; move < moves; ++move) {
        sgf += move % 2 == 0 ? ";B[]" : ";W[]";
    }
    give(Paste{sgf + ")"});
    REQUIRE(app().can(ToggleReview{}));
    give(ToggleReview{});
    CHECK(session().adviser().review_progress().has_value() == (moves == 5000));
    CHECK(mentions(status(), "at most 5,000 moves") == (moves > 5000));
}
