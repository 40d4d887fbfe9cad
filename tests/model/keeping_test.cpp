// Nothing is lost: not to a restart, another game, a bad file, a full disk or a second window.
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

using namespace tlg;

TEST_CASE("the next start carries on with position, variations, dead marks and clocks") {
    const Scratch folder;
    std::string before;
    {
        Run run{folder};
        run.app.apply(command::NewGame{.time = TimeControl{.main_seconds = 100}});
        type_all(run.app, "E5 D4");
        run.app.apply(command::Step{-1});
        type_all(run.app, "C3:2");
        run.app.apply(command::PlayOnFromHere{});
        run.app.apply(command::Tick{7});
        type_all(run.app, "pass pass");
        count_as_it_stands(run.app);
        type_all(run.app, "C3:2");
        before = run.game().sgf();
    }
    const Run run{folder};
    CHECK(run.game().sgf() == before);
    CHECK(run.game().dead() == "C3:2"_pts);
    CHECK(run.game().clock()->reading(Side::yin).seconds == 93);
    CHECK_FALSE(run.session().clock_running());
}

TEST_CASE("every way to another game first puts this one into the library") {
    Table table{"E5 D4:2"};
    const auto leave = GENERATE(0, 1, 2, 3);
    const std::vector<Command> ways{command::NewGame{}, command::SwitchSize{13}, command::Paste{"(;SZ[5];B[aa])"},
                                    command::Open{table.folder.write("a b.sgf", "(;SZ[5];B[aa])")}};
    table.app.apply(ways.at(static_cast<std::size_t>(leave)));
    CHECK_FALSE(table.game().board().at("D4:2"_pt));

    auto entries = table.library();
    REQUIRE(entries.size() == 1);
    CHECK(entries.front().summary()->moves == 2);
    table.app.apply(command::Open{entries.front().path()});
    CHECK(table.game().board().stones() == "E5 D4:2"_pts);
}

TEST_CASE("an empty board is not worth a place in the library") {
    Table table;
    table.app.apply(command::SwitchSize{19});
    CHECK(table.game().geometry().size == 19);
    CHECK(table.library().empty());
}

TEST_CASE("a file that cannot be read leaves the open game, and says where it is wrong") {
    Table table{"E5"};
    table.app.apply(command::Open{table.folder.write("bad.sgf", "(;SZ[9];B[aa];W[zz])")});
    CHECK(table.app.store().report()->lines.at(0) == "move 2: W[zz] is not a point on this board");
    CHECK(table.game().board().stones() == "E5"_pts);
}

TEST_CASE("a file with several games lets the user choose") {
    Table table;
    table.app.apply(command::Open{table.folder.write("two.sgf", "(;SZ[5])(;SZ[7]KM[6,5])")});
    REQUIRE(std::get<WhichGame>(table.app.store().question()).games.size() == 2);
    table.app.apply(command::PickGame{1});
    CHECK(table.game().geometry().size == 7);
    CHECK(mentions(table.app.store().report()->lines.at(0), "komi"));
}

TEST_CASE("a save keeps unknown properties, and the file is remembered") {
    Table table;
    const Path file = table.folder.write("기보.sgf", "(;SZ[9]ZZ[a\\]b][c];B[aa]QQ[1])");
    table.app.apply(command::Open{file});
    type_all(table.app, "E5");
    table.app.apply(command::Save{file});
    CHECK(mentions(table.folder.read("기보.sgf"), "ZZ[a\\]b][c];B[aa]QQ[1];W[ee])"));
    CHECK(table.app.settings().recent_files == std::vector{utf8_of(file)});
}

TEST_CASE("saved files that cannot be read are set aside, and the user is told") {
    const Scratch folder;
    folder.write("current.sgf", "(;GM[1002]YV[9])");
    folder.write("settings.json", "{\"sound\": fal");
    const Run run{folder};
    CHECK(folder.read("current.unreadable-1.sgf") == "(;GM[1002]YV[9])");
    CHECK(folder.read("settings.unreadable-1.json") == "{\"sound\": fal");
    CHECK(run.app.store().report()->lines.size() == 2);
}

TEST_CASE("settings persist, and keys that we do not know survive") {
    const Scratch folder;
    folder.write("settings.json", R"({"version": 7, "sound": false, "later": {"a": [1]}})");
    {
        Run run{folder};
        Settings settings = run.app.settings();
        settings.camera_yaw = 40;
        run.app.apply(command::ChangeSettings{settings});
        run.app.apply(command::Quit{});
    }
    const Run run{folder};
    CHECK_FALSE(run.app.settings().sound);
    CHECK(run.app.settings().camera_yaw == 40);
    CHECK(mentions(without_spaces(folder.read("settings.json")), R"("later":{"a":[1]})"));
    CHECK(mentions(folder.read("settings.json"), R"("version": 7)"));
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
    DataFolder storage{folder.write("a file", "") / "data", DataFolder::Access::read_write};
    App app{storage};
    type_all(app, "E5");
    CHECK_FALSE(app.storage_trouble().empty());
    app.apply(command::Quit{});
    CHECK_FALSE(app.finished());
    app.apply(command::Discard{});
    CHECK(app.finished());
}

TEST_CASE("two windows keep their own games, and the second's ends up in the library") {
    const Scratch folder;
    {
        Run first{folder};
        Run second{folder};
        type_all(first.app, "E5");
        type_all(second.app, "C3 D4");
    }
    const Run later{folder};
    CHECK(later.game().board().stones() == "E5"_pts);
    auto entries = later.library();
    REQUIRE(entries.size() == 1);
    CHECK(entries.front().summary()->board.stones() == "C3 D4"_pts);
}

TEST_CASE("a read-only session changes nothing in the data folder") {
    const Scratch folder;
    folder.write("current.sgf", "(;SZ[9];B[aa])");
    Run run{folder, DataFolder::Access::read_only};
    run.app.apply(command::SwitchSize{13});
    run.app.apply(command::Quit{});
    CHECK(files_in(folder.path()).size() == 1);
    CHECK(folder.read("current.sgf") == "(;SZ[9];B[aa])");
}
