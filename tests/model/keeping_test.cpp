// Nothing is lost: not to a restart, another game, a bad file, a full disk or a second window.
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

using namespace tlg;

TEST_CASE("the next start carries on with position, variations, dead marks and clocks") {
    const Scratch folder;
    std::string before;
    {
        Session session{folder.data()};
        session.apply(command::NewGame{.time = TimeControl{.main_seconds = 100}});
        type_all(session, "E5 D4");
        session.apply(command::Step{-1});
        type_all(session, "C3:2");
        session.apply(command::Tick{7});
        type_all(session, "pass pass C3:2");
        before = session.play().sgf();
    }
    const Session session{folder.data()};
    CHECK(session.play().sgf() == before);
    CHECK(session.play().dead() == "C3:2"_pts);
    CHECK(session.play().clock()->reading(Side::yin).seconds == 93);
    CHECK_FALSE(session.clock_running());
}

TEST_CASE("every way to another game first puts this one into the library") {
    Table table{"E5 D4:2"};
    const auto leave = GENERATE(0, 1, 2, 3);
    const std::vector<Command> ways{command::NewGame{}, command::SwitchSize{13}, command::Paste{"(;SZ[5];B[aa])"},
                                    command::Open{table.folder.write("a b.sgf", "(;SZ[5];B[aa])")}};
    table.session.apply(ways.at(static_cast<std::size_t>(leave)));
    CHECK_FALSE(table.play().board().at("D4:2"_pt));

    auto entries = table.session.library().entries();
    REQUIRE(entries.size() == 1);
    CHECK(entries.front().summary()->moves == 2);
    table.session.apply(command::Open{entries.front().path()});
    CHECK(table.play().board().stones() == "E5 D4:2"_pts);
}

TEST_CASE("an empty board is not worth a place in the library") {
    Table table;
    table.session.apply(command::SwitchSize{19});
    CHECK(table.play().geometry().size == 19);
    CHECK(table.session.library().entries().empty());
}

TEST_CASE("a file that cannot be read leaves the open game, and says where it is wrong") {
    Table table{"E5"};
    table.session.apply(command::Open{table.folder.write("bad.sgf", "(;SZ[9];B[aa];W[zz])")});
    CHECK(table.session.report()->lines.at(0) == "move 2: W[zz] is not a point on this board");
    CHECK(table.play().board().stones() == "E5"_pts);
}

TEST_CASE("a file with several games lets the user choose, and Save does not write over it") {
    Table table;
    table.session.apply(command::Open{table.folder.write("two.sgf", "(;SZ[5])(;SZ[7]KM[6,5])")});
    REQUIRE(std::get<WhichGame>(table.session.question()).games.size() == 2);
    table.session.apply(command::PickGame{1});
    CHECK(table.play().geometry().size == 7);
    CHECK(mentions(table.session.report()->lines.at(0), "komi"));
    CHECK_FALSE(table.session.file());
}

TEST_CASE("a save keeps unknown properties, and the file is remembered") {
    Table table;
    const Path file = table.folder.write("기보.sgf", "(;SZ[9]ZZ[a\\]b][c];B[aa]QQ[1])");
    table.session.apply(command::Open{file});
    type_all(table.session, "E5");
    table.session.apply(command::Save{file});
    CHECK(mentions(table.folder.read("기보.sgf"), "ZZ[a\\]b][c];B[aa]QQ[1];W[ee])"));
    CHECK(table.session.settings().recent_files == std::vector{utf8_of(file)});
}

TEST_CASE("saved files that cannot be read are set aside, and the user is told") {
    const Scratch folder;
    folder.write("current.sgf", "(;GM[1002]YV[9])");
    folder.write("settings.json", "{\"sound\": fal");
    const Session session{folder.data()};
    CHECK(folder.read("current.unreadable-1.sgf") == "(;GM[1002]YV[9])");
    CHECK(folder.read("settings.unreadable-1.json") == "{\"sound\": fal");
    CHECK(session.report()->lines.size() == 2);
}

TEST_CASE("settings persist, and keys that we do not know survive") {
    const Scratch folder;
    folder.write("settings.json", R"({"version": 7, "sound": false, "later": {"a": [1]}})");
    {
        Session session{folder.data()};
        Settings settings = session.settings();
        settings.camera_yaw = 40;
        session.apply(command::ChangeSettings{settings});
        session.apply(command::Quit{});
    }
    const Session session{folder.data()};
    CHECK_FALSE(session.settings().sound);
    CHECK(session.settings().camera_yaw == 40);
    CHECK(mentions(session.settings().source, R"("later":{"a":[1]})"));
    CHECK(mentions(session.settings().source, R"("version":7)"));
}

TEST_CASE("one bad setting does not cost the others") {
    const auto parsed = parse_settings(R"({"sound": false, "camera_zoom": 1e99, "animation": "yes"})").value();
    CHECK_FALSE(parsed.settings.sound);
    CHECK(parsed.settings.camera_zoom == 1);
    CHECK(parsed.bad_keys == std::vector<std::string>{"animation", "camera_zoom"});
    CHECK_FALSE(parse_settings("{\"a\":" + std::string(100'000, '[') + std::string(100'000, ']') + "}"));
}

TEST_CASE("a data folder that cannot be made shows a lasting notice") {
    const Scratch folder;
    Session session{{folder.write("a file", "") / "data", DataFolder::Access::read_write}};
    type_all(session, "E5");
    CHECK_FALSE(session.storage_trouble().empty());
    session.apply(command::Quit{});
    CHECK_FALSE(session.finished());
    session.apply(command::Discard{});
    CHECK(session.finished());
}

TEST_CASE("two windows keep their own games, and the second's ends up in the library") {
    const Scratch folder;
    {
        Session first{folder.data()};
        Session second{folder.data()};
        type_all(first, "E5");
        type_all(second, "C3 D4");
    }
    const Session later{folder.data()};
    CHECK(later.play().board().stones() == "E5"_pts);
    auto entries = later.library().entries();
    REQUIRE(entries.size() == 1);
    CHECK(entries.front().summary()->board.stones() == "C3 D4"_pts);
}

TEST_CASE("a read-only session changes nothing in the data folder") {
    const Scratch folder;
    folder.write("current.sgf", "(;SZ[9];B[aa])");
    Session session{{folder.path(), DataFolder::Access::read_only}};
    session.apply(command::SwitchSize{13});
    session.apply(command::Quit{});
    CHECK(files_in(folder.path()).size() == 1);
    CHECK(folder.read("current.sgf") == "(;SZ[9];B[aa])");
}
