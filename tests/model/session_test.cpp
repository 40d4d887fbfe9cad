#include "games/terms.hpp"
#include "session/move_list.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

using namespace tlg;

TEST_CASE("the signature position has two endings") {
    Table table{signature_moves};
    CHECK(mentions(caption_of(table.session(), "D5:1"_pt).text, "1 liberty (0 below, 1 above)"));

    table.app.apply(command::Choose{"E5:2"_pt});
    CHECK(mentions(caption_of(table.session(), "D5:1"_pt).text, "3 stones (2 below, 1 above) · 1 stack · 3 liberties"));

    table.app.apply(command::Undo{});
    table.app.apply(command::Pass{});
    CHECK(mentions(table.status(), "Yang passed"));
    CHECK(mentions(caption_of(table.session(), "E5:2"_pt).text, "captures 2 stones"));
    CHECK(table.app.apply(command::Choose{"E5:2"_pt}) == std::vector{Cue::stone_on_glass, Cue::capture});
    CHECK(move_rows(table.game()).back().step.captures == 2);
}

TEST_CASE("a refused move says why, and the same side is still to play") {
    Table table{"A2:1 A2:2 B1:1 B1:2 J9:1 A1:1 A1:2"};
    for (const auto& [typed, reason] : {std::pair{"A1:1", "Ko"},
                                        {"A2:1", "occupied"},
                                        {"I3", "letter I"},
                                        {"K3", "off the board"},
                                        {"%s%n", "“%s%n” is not a point"}}) {
        table.app.apply(command::Type{typed});
        CHECK(mentions(table.status(), reason));
        CHECK(table.game().to_play() == Side::yang);
    }
}

TEST_CASE("a click marks a group dead while counting, and the result is in words") {
    Table table{"E5:1 C3:2 pass pass"};
    count_as_it_stands(table.app);
    table.app.apply(command::Choose{"E5:1"_pt});
    accept_count(table.app);
    CHECK(table.status() == "Yang wins by 168.5");

    table.app.apply(command::Choose{"A1:1"_pt});
    CHECK(mentions(table.status(), "This game is over"));
    table.app.apply(command::ReopenCount{});
    table.app.apply(command::Choose{"E5:1"_pt});
    CHECK(table.game().dead().none());
}

TEST_CASE("a move can need a second click") {
    Table table;
    Settings settings;
    settings.confirm_moves = true;
    table.app.apply(command::ChangeSettings{settings});
    table.app.apply(command::Choose{"E5:1"_pt});
    table.app.apply(command::Choose{"E5:2"_pt});
    CHECK(table.game().board().stones().none());
    table.app.apply(command::Choose{"E5:2"_pt});
    CHECK(table.game().board().stones() == "E5:2"_pts);
}

TEST_CASE("a typed point with no floor is on the active one") {
    Table table;
    table.app.apply(command::ActivateFloor{Floor::glass});
    type_all(table.app, "e5");
    CHECK(table.game().board().stones() == "E5:2"_pts);
}

TEST_CASE("the move list shows the branches that are not followed") {
    Table table{"E5 D4"};
    table.app.apply(command::Step{-1});
    type_all(table.app, "C3");
    const auto rows = move_rows(table.game());
    REQUIRE(rows.size() == 4);
    CHECK((rows[2].branch && rows[2].main_line));
    CHECK(rows[3].indent == 1);

    table.app.apply(command::GoTo{rows[2].step.node});
    CHECK(table.game().board().stones() == "E5 D4"_pts);
}

TEST_CASE("clocks pause, warn and lose the game") {
    Table table;
    table.app.apply(command::NewGame{.time = TimeControl{.main_seconds = 100}});
    type_all(table.app, "E5");
    table.app.apply(command::TogglePause{});
    table.app.apply(command::Tick{500});
    CHECK(table.game().clock()->reading(Side::yang).seconds == 100);

    table.app.apply(command::TogglePause{});
    CHECK(table.app.apply(command::Tick{75}) == std::vector{Cue::time_warning});
    table.app.apply(command::Tick{25});
    CHECK(table.status() == "Yin wins on time");
}

TEST_CASE("an opening names the move that cannot be played") {
    CHECK(opening({9, "E5:1 E5:2 pass"}).has_value());
    CHECK(opening({9, "E5:1 e5"}).error().starts_with("move 2: E5:1 is occupied"));
    CHECK(opening({9, "T19"}).error().starts_with("move 1:"));
}

TEST_CASE("the clocks stop for a lesson, and start again with the next move") {
    Table table;
    table.app.apply(command::NewGame{.time = TimeControl{.main_seconds = 100}});
    type_all(table.app, "E5");
    table.app.apply(command::StartExercise{"stones"});
    table.app.apply(command::Tick{10});
    table.app.apply(command::LeaveExercise{});
    table.app.apply(command::Tick{10});
    CHECK(table.game().clock()->reading(Side::yang).seconds == 100);
    type_all(table.app, "D4");
    finish_thinking(table.app); // That lesson turned the coach on, and the clocks wait for it.
    CHECK(table.session().clock_running());
}

TEST_CASE("the answer of a dialog is refused once its game has gone") {
    Table table{"E5"};
    const command::SetComment late{table.session().id(), table.game().node(), "Late"};
    table.app.apply(command::Paste{"(;SZ[9];B[aa])"});
    table.app.apply(late);
    CHECK(!mentions(table.game().sgf(), "Late"));
    CHECK(mentions(table.status(), "no longer on the board"));
}
