#include "model/move_list.hpp"
#include "model/terms.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

using namespace tlg;

TEST_CASE("the signature position has two endings") {
    Table table{signature_moves};
    CHECK(mentions(caption_of(table.session, "D5:1"_pt).text, "1 liberty (0 below, 1 above)"));

    table.session.apply(command::Choose{"E5:2"_pt});
    CHECK(mentions(caption_of(table.session, "D5:1"_pt).text, "3 stones (2 below, 1 above) · 1 stack · 3 liberties"));

    table.session.apply(command::Undo{});
    table.session.apply(command::Pass{});
    CHECK(mentions(table.status(), "Yang passed"));
    CHECK(mentions(caption_of(table.session, "E5:2"_pt).text, "captures 2 stones"));
    CHECK(table.session.apply(command::Choose{"E5:2"_pt}) == std::vector{Cue::stone_on_glass, Cue::capture});
    CHECK(move_rows(table.play()).back().step.captures == 2);
}

TEST_CASE("a refused move says why, and the same side is still to play") {
    Table table{"A2:1 A2:2 B1:1 B1:2 J9:1 A1:1 A1:2"};
    for (const auto& [typed, reason] : {std::pair{"A1:1", "Ko"},
                                        {"A2:1", "occupied"},
                                        {"I3", "letter I"},
                                        {"K3", "off the board"},
                                        {"%s%n", "“%s%n” is not a point"}}) {
        table.session.apply(command::Type{typed});
        CHECK(mentions(table.status(), reason));
        CHECK(table.play().to_play() == Side::yang);
    }
}

TEST_CASE("a click marks a group dead while counting, and the result is in words") {
    Table table{"E5:1 C3:2 pass pass"};
    table.session.apply(command::Choose{"E5:1"_pt});
    table.session.apply(command::AcceptCount{});
    CHECK(table.status() == "Yang wins by 168.5");

    table.session.apply(command::Choose{"A1:1"_pt});
    CHECK(mentions(table.status(), "This game is over"));
    table.session.apply(command::ReopenCount{});
    table.session.apply(command::Choose{"E5:1"_pt});
    CHECK(table.play().dead().none());
}

TEST_CASE("a move can need a second click") {
    Table table;
    Settings settings;
    settings.confirm_moves = true;
    table.session.apply(command::ChangeSettings{settings});
    table.session.apply(command::Choose{"E5:1"_pt});
    table.session.apply(command::Choose{"E5:2"_pt});
    CHECK(table.play().board().stones().none());
    table.session.apply(command::Choose{"E5:2"_pt});
    CHECK(table.play().board().stones() == "E5:2"_pts);
}

TEST_CASE("a typed point with no floor is on the active one") {
    Table table;
    table.session.apply(command::ActivateFloor{Floor::glass});
    type_all(table.session, "e5");
    CHECK(table.play().board().stones() == "E5:2"_pts);
}

TEST_CASE("the move list shows the branches that are not followed") {
    Table table{"E5 D4"};
    table.session.apply(command::Step{-1});
    type_all(table.session, "C3");
    const auto rows = move_rows(table.play());
    REQUIRE(rows.size() == 4);
    CHECK((rows[2].branch && rows[2].main_line));
    CHECK(rows[3].indent == 1);

    table.session.apply(command::GoTo{rows[2].step.node});
    CHECK(table.play().board().stones() == "E5 D4"_pts);
}

TEST_CASE("clocks start with the first move, pause, warn and lose the game") {
    Table table;
    table.session.apply(command::NewGame{.time = TimeControl{.main_seconds = 100}});
    table.session.apply(command::Tick{500});
    type_all(table.session, "E5");
    table.session.apply(command::TogglePause{});
    table.session.apply(command::Tick{500});
    CHECK(table.play().clock()->reading(Side::yang).seconds == 100);

    table.session.apply(command::TogglePause{});
    CHECK(table.session.apply(command::Tick{75}) == std::vector{Cue::time_warning});
    table.session.apply(command::Tick{25});
    CHECK(table.status() == "Yin wins on time");
}

TEST_CASE("an opening names the move that cannot be played") {
    CHECK(opening(9, "E5:1 E5:2 pass").has_value());
    CHECK(opening(9, "E5:1 e5").error().starts_with("move 2: E5:1 is occupied"));
    CHECK(opening(9, "T19").error().starts_with("move 1:"));
}
