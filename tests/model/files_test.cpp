// Games coming and going: the player's own files, the library, and each size's last game.
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/memory_storage.hpp"
#include "support/table.hpp"

using namespace tlg;

TEST_CASE("saving over a file that was changed from outside asks first, and can keep both") {
    Table table;
    const Path file = table.folder.write("a.sgf", "(;SZ[9];B[aa])");
    table.app.apply(command::Open{file});
    table.folder.write("a.sgf", "(;SZ[9];B[aa]C[from outside])");
    type_all(table.app, "E5");
    table.app.apply(command::Save{file});
    REQUIRE(std::holds_alternative<WhetherToReplace>(table.app.store().question()));
    CHECK(mentions(table.folder.read("a.sgf"), "from outside"));

    SECTION("keep both") {
        table.app.apply(command::SaveAnyway{.keep_both = true});
        CHECK(mentions(table.folder.read("a.sgf"), "from outside"));
        CHECK(table.folder.read("a.copy-1.sgf") == table.game().sgf());
        CHECK(table.app.store().file() == table.folder / "a.copy-1.sgf");
    }
    SECTION("replace, after which saving asks no more") {
        table.app.apply(command::SaveAnyway{.keep_both = false});
        type_all(table.app, "D4");
        table.app.apply(command::Save{file});
        CHECK(table.folder.read("a.sgf") == table.game().sgf());
    }
}

TEST_CASE("saving one game of a file keeps the others, and those that could not be read") {
    Table table;
    const Path file = table.folder.write("three.sgf", data_file("reports/one-bad-game.sgf"));
    table.app.apply(command::Open{file});
    table.app.apply(command::PickGame{1});
    for (const char* move : {"A1", "A2"}) {
        type_all(table.app, move);
        table.app.apply(command::Save{file});
    }
    const Collection saved = read_records(table.folder.read("three.sgf")).value();
    REQUIRE(saved.games.size() == 2);
    CHECK(summarise(saved.games[0]).board.stones() == "E5"_pts);
    CHECK(summarise(saved.games[1]).board.stones() == "C7 A1 A2"_pts);
    CHECK(mentions(table.folder.read("three.sgf"), "SZ[21]"));
}

TEST_CASE("saving over a file that needed repairs keeps the original beside it") {
    Table table;
    const std::string mail = "Dear Ann, (;SZ[9];B[aa]) yours, Ben";
    const Path file = table.folder.write("mail.sgf", mail);
    table.app.apply(command::Open{file});
    table.app.apply(command::Save{file});
    CHECK(table.folder.read("mail.original-1.sgf") == mail);
    CHECK(mentions(table.status(), "mail.original-1.sgf"));
}

TEST_CASE("a window that leaves an empty board keeps another's last game of that size") {
    const Scratch folder;
    {
        Run first{folder};
        type_all(first.app, "E5");
        first.app.apply(command::SwitchSize{13});
        first.app.keep_settings();
        Run second{folder};
        second.app.apply(command::SwitchSize{19});
        second.app.keep_settings();
    }
    Run again{folder};
    again.app.apply(command::SwitchSize{9});
    CHECK(again.game().board().stones() == "E5"_pts);
}

TEST_CASE("each size keeps its own game, through a restart too, and a handicap stays behind") {
    const Scratch folder;
    {
        Run run{folder};
        run.app.apply(command::NewGame{{.komi = handicap_komi, .handicap = Geometry{}.handicap_points(2)}});
        type_all(run.app, "E5:2 D4:2");
        run.app.apply(command::Step{-1});
        run.app.apply(command::SwitchSize{13});
        CHECK(run.game().board().stones().none());
        CHECK(run.game().record().komi() == default_komi);
        type_all(run.app, "K10");
        run.app.apply(command::Quit{});
    }
    Run run{folder};
    run.app.apply(command::SwitchSize{9});
    CHECK(run.game().board().stones() == "C3 G7 E5:2"_pts);
    CHECK(run.app.can(command::Step{1}));
    run.app.apply(command::SwitchSize{13});
    CHECK(run.game().board().stones() == "K10"_pts);
    CHECK(run.library().size() == 2);

    run.app.apply(command::NewGame{{.geometry = {13, 2}}});
    run.app.apply(command::SwitchSize{9});
    run.app.apply(command::SwitchSize{13});
    CHECK(run.game().board().stones().none());
}

TEST_CASE("prose is not pasted as a game, and the error goes with the next good record") {
    Table table;
    table.app.apply(command::Paste{"see you later (; bye"});
    CHECK(table.game().geometry().size == 9);
    CHECK(table.app.store().report()->kind == Report::Kind::failure);
    table.app.apply(command::Paste{"(;SZ[5];B[aa])"});
    CHECK(table.game().geometry().size == 5);
    CHECK(!table.app.store().report());
}

TEST_CASE("any replacement of a game can be taken back, with its file") {
    Table table{"E5 D4:2"};
    const Path file = table.folder / "mine.sgf";
    table.app.apply(command::Save{file});
    CHECK(!table.app.can(command::TakeBack{}));
    const std::vector<Command> ways{command::NewGame{}, command::SwitchSize{13}, command::Paste{"(;SZ[5];B[aa])"},
                                    challenge(1, 9, 0), command::TryAgain{}};
    const std::string before = table.game().sgf();
    table.app.apply(ways.at(GENERATE(range(0U, 5U))));
    REQUIRE(table.game().sgf() != before);
    table.app.apply(command::TakeBack{});
    CHECK(table.game().sgf() == before);
    CHECK(table.app.store().file() == file);
}

TEST_CASE("a game of the library that comes back changed is listed once, and its earlier version can be had") {
    const Scratch folder;
    {
        Run run{folder};
        type_all(run.app, "E5");
        run.app.apply(command::NewGame{});
        run.app.apply(command::Open{run.library().front().path()});
        run.app.apply(command::SetComment{run.session().id(), run.game().node(), "Hm."});
    }
    Run run{folder};
    CHECK(!mentions(run.game().sgf(), "YO["));
    run.app.apply(command::NewGame{});
    REQUIRE(run.library().size() == 1);
    CHECK(mentions(read_file(run.library().front().path(), 1000).value(), "C[Hm.]"));

    const auto earlier = run.app.store().library().entries(Library::Shelf::earlier_versions);
    REQUIRE(earlier.size() == 1);
    run.app.apply(command::Open{earlier.front().path()});
    CHECK(run.game().board().stones() == "E5"_pts);
    CHECK(run.game().record().comment(run.game().node()).empty());
}

TEST_CASE("a damaged autosave whose backup fails is left alone until it works") {
    MemoryStorage storage;
    const std::string damaged = GENERATE("(;SZ[9];B[aa];W[b", "(;GM[1002]YV[9])");
    storage.files[storage.game_file()] = damaged;
    storage.refuses = [&](const Path& file) { return file != storage.game_file(); };
    App app{storage};
    type_all(app, "E5");
    CHECK(storage.files[storage.game_file()] == damaged);
    CHECK(mentions(app.storage_trouble(), "not being saved"));

    storage.refuses = [](const Path&) { return false; };
    type_all(app, "D4");
    CHECK(storage.files[storage.game_file()] == app.session().game().sgf());
    CHECK(std::ranges::any_of(storage.files, [&](const auto& file) { return file.second == damaged; }));
}

TEST_CASE("a move is stored at once, and looking through the record only a while later") {
    MemoryStorage storage;
    App app{storage};
    type_all(app, "A1 A2 A3 A4 A5 A6 A7");
    CHECK(storage.files[storage.game_file()] == app.session().game().sgf());
    const int writes = storage.writes;
    for (int step = 0; step < 6; ++step) {
        app.apply(command::Step{-1});
        app.apply(command::Tick{0.5});
    }
    CHECK(storage.writes == writes);
    app.apply(command::Tick{app.mode().next_change().value()});
    CHECK(storage.writes == writes + 1);
    CHECK(storage.files[storage.game_file()] == app.session().game().sgf());
    CHECK(!app.mode().next_change());
}

TEST_CASE("windows never undo each other's progress or settings") {
    const Scratch folder;
    Run first{folder};
    Run second{folder};
    const auto change = [](Run& run, auto Settings::* member, const auto& value) {
        Settings settings = run.app.settings();
        settings.*member = value;
        run.app.apply(command::ChangeSettings{settings});
        run.app.keep_settings();
    };
    first.app.apply(command::StartExercise{"stones"});
    type_all(first.app, "D4");
    change(first, &Settings::sound, false);
    change(first, &Settings::recent_files, std::vector<std::string>{"first.sgf"});
    change(second, &Settings::camera_zoom, 2.0);
    change(second, &Settings::recent_files, std::vector<std::string>{"second.sgf"});
    CHECK(second.app.progress().has_solved("stones"));
    change(first, &Settings::move_numbers, true);

    const Run later{folder};
    CHECK(later.app.progress().has_solved("stones"));
    CHECK((!later.app.settings().sound && later.app.settings().move_numbers));
    CHECK(later.app.settings().camera_zoom == 2);
    CHECK(later.app.settings().recent_files == std::vector<std::string>{"second.sgf", "first.sgf"});
}

TEST_CASE("a data folder that version 0.1.0 wrote opens whole") {
    const Scratch folder;
    std::filesystem::copy(path_of(TLG_SOURCE_DIR "/tests/data/released-0.1.0"), folder.path(),
                          std::filesystem::copy_options::recursive);
    Run run{folder};
    CHECK(!run.app.store().report());
    CHECK(run.game().sgf() == data_file("released-0.1.0/current.sgf"));
    CHECK(run.game().board().stones() == "D4:1 K10:2"_pts);
    CHECK(run.game().clock()->reading(Side::yang).seconds == 28.2);
    CHECK(run.app.progress().solved_exercises == std::vector<std::string>{"stones"});
    CHECK((run.app.settings().move_numbers && run.app.settings().camera_pitch == 47));
    CHECK(run.app.settings().recent_files.size() == 1);

    const auto library = run.library();
    REQUIRE(library.size() == 2);
    for (const Library::Entry& entry : library) {
        run.app.apply(command::Open{entry.path()});
        CHECK(run.game().sgf() == read_file(entry.path(), 10'000).value());
    }
    CHECK(run.game().record().player(Side::yin) == "바다");
    run.app.apply(command::Open{library.front().path()});
    run.app.apply(command::ToggleReview{});
    CHECK(!run.session().adviser().review_progress());
    CHECK(run.session().adviser().review().mistakes.at(0).better == Move{Side::yang, "C5:1"_pt});
    CHECK(run.game().played().result()->winner == Side::yin);

    run.app.apply(command::Quit{});
    const Settings before = parse_settings(data_file("released-0.1.0/settings.json"))->settings;
    Settings after = parse_settings(folder.read("settings.json"))->settings;
    after.last_games.clear();
    CHECK(after == before);
}
