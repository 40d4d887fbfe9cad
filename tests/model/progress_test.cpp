// The player's progress is never lost: not to a restart, a second window, a bad file, a full disk or a new machine.
#include "games/backup.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/memory_storage.hpp"
#include "support/table.hpp"

using namespace tlg;

namespace {

Progress some_of_everything() {
    return {
        .solved_exercises = {"stones", "바다"},
        .puzzle_attempts = {{"a", 10, 800, true}, {"a", 20, 800, false}},
        .own_mistakes = {{"m", 15, "(;C[\"\\]])"}},
        .games = {{"g", 30, 2, 1000, 7, Outcome::won, false, false}, {"h", 40, 0, 750, 9, Outcome::drawn, true, true}},
        .lesson = {50, "stones"}};
}

void solve_first_lesson(App& app) {
    app.apply(command::StartExercise{"stones"});
    type_all(app, "D4");
}

} // namespace

TEST_CASE("progress is read back as it was written") {
    const auto parsed = parse_progress(merge_progress("", some_of_everything())).value();
    CHECK(parsed.progress == some_of_everything());
    CHECK((!parsed.damaged && !parsed.from_later_version));
}

TEST_CASE("merging progress keeps both sides once, in the order of time, and the later bookmark") {
    Progress ours = some_of_everything();
    const Progress theirs{.solved_exercises = {"stones", "ko"},
                          .puzzle_attempts = {{"b", 12, 500, true}, {"a", 10, 800, true}},
                          .own_mistakes = {{"m", 99, "(;)"}},
                          .games = {{.id = "f", .when = 5}, {.id = "g", .when = 31}},
                          .lesson = {60, "ko"}};
    ours.merge(theirs);
    CHECK(ours.solved_exercises == std::vector<std::string>{"stones", "바다", "ko"});
    CHECK((ours.puzzle_attempts.size() == 3 && ours.puzzle_attempts[1].puzzle == "b"));
    CHECK(ours.own_mistakes == some_of_everything().own_mistakes);
    CHECK((ours.games.size() == 3 && ours.games[0].id == "f" && ours.games[1].outcome == Outcome::won));
    CHECK(ours.lesson.exercise == "ko");

    const Progress once = ours;
    ours.merge(theirs);
    CHECK(ours == once);
    ours.leave_lessons_at("stones", 0);
    ours.merge(theirs);
    CHECK(ours.lesson.exercise == "stones");
}

TEST_CASE("progress is written as it is made, with keys that we do not know") {
    const Scratch folder;
    folder.write("progress.json",
                 R"({"version": 1, "later": 5, "own_mistakes": [{"id":"m","when":1,"sgf":"","x":7}]})");
    Run run{folder};
    run.app.set_clock([] { return 1234; });
    solve_first_lesson(run.app);

    const Run second{folder};
    CHECK(second.app.progress().has_solved("stones"));
    CHECK(second.app.progress().lesson.when >= 1234);
    CHECK(lesson_named(second.app.progress().lesson.exercise) != nullptr);
    CHECK(mentions(folder.read("progress.json"), R"("later": 5)"));
    CHECK(mentions(folder.read("progress.json"), R"("x": 7)"));
}

TEST_CASE("a window that writes progress keeps what another has written since it started") {
    const Scratch folder;
    Run run{folder};
    Progress theirs = some_of_everything();
    theirs.solved_exercises = {"ko"};
    folder.write("progress.json", merge_progress("", theirs));
    solve_first_lesson(run.app);

    const Progress stored = parse_progress(folder.read("progress.json")).value().progress;
    CHECK((stored.has_solved("ko") && stored.has_solved("stones") && stored.games == theirs.games));
    CHECK(run.app.rating().history().size() == 1);
}

TEST_CASE("the exercises that version 0.1.0 solved move into the progress file") {
    const Scratch folder;
    folder.write("settings.json", data_file("released-0.1.0/settings.json"));
    Run{folder}.app.apply(command::Quit{});
    CHECK(parse_progress(folder.read("progress.json")).value().progress.has_solved("stones"));
    CHECK(parse_settings(folder.read("settings.json")).value().solved_exercises == std::vector<std::string>{"stones"});
}

TEST_CASE("a damaged progress file is set aside with a notice, and what can be read of it still holds") {
    const auto [json, saved] = GENERATE(table<std::string, bool>({
        {"", false},
        {R"({"solved_exercises": ["ko"], "gam)", false},
        {"[]", false},
        {R"({"solved_exercises": ["ko", 7]})", true},
        {R"({"solved_exercises": ["ko"], "games": {}})", true},
        {R"({"solved_exercises": ["ko"], "games": [{"id": "g", "when": 1e99}], "lesson": 3})", true},
    }));
    const Scratch folder;
    folder.write("progress.json", json);
    {
        const Run run{folder};
        CHECK(folder.read("progress.unreadable-1.json") == json);
        CHECK(mentions(run.app.store().report().value().lines.at(0), "progress.unreadable-1.json"));
    }
    const Run later{folder};
    CHECK(later.app.progress().has_solved("ko") == saved);
    CHECK(!later.app.store().report());
}

TEST_CASE("a progress file that is damaged or deleted while the game runs is written again") {
    Table table;
    solve_first_lesson(table.app);
    const std::string whole = table.folder.read("progress.json");
    table.folder.write("progress.json", "{");
    table.app.keep_settings();
    CHECK(mentions(table.status(), "progress.unreadable-1.json"));
    CHECK(table.folder.read("progress.json") == whole);
    std::filesystem::remove(table.folder / "progress.json");
    table.app.keep_settings();
    CHECK(table.folder.read("progress.json") == whole);
}

TEST_CASE("a later version's progress file is left alone, and the player is told") {
    const Scratch folder;
    const std::string json = R"({"version": 2, "solved_exercises": ["ko"], "games": "elsewhere"})";
    folder.write("progress.json", json);
    Run run{folder};
    solve_first_lesson(run.app);
    CHECK((run.app.progress().has_solved("ko") && run.app.progress().has_solved("stones")));
    CHECK(folder.read("progress.json") == json);
    CHECK(mentions(run.app.storage_trouble(), "later version"));
}

TEST_CASE("progress that cannot be written shows a notice, and is written once there is room") {
    MemoryStorage storage;
    App app{storage};
    storage.refuses = [&](const Path& file) { return file == storage.progress_file(); };
    solve_first_lesson(app);
    CHECK(mentions(app.storage_trouble(), "progress is not being saved"));
    storage.refuses = [](const Path&) { return false; };
    app.keep_settings();
    CHECK(app.storage_trouble().empty());
    CHECK(App{storage}.progress().has_solved("stones"));
}

TEST_CASE("the coach is turned on for someone who is new to Go, and only once") {
    Table table;
    table.app.apply(command::StartExercise{std::string{first_for_go_players}});
    CHECK(!table.app.settings().coach);
    solve_first_lesson(table.app);
    CHECK(table.app.settings().coach);
    table.app.apply(command::ChangeSettings{});
    solve_first_lesson(table.app);
    CHECK(!table.app.settings().coach);
}

TEST_CASE("an export carries progress, games and settings to another machine, once") {
    const Scratch from;
    from.write("progress.json", merge_progress("", some_of_everything()));
    Run old{from};
    const std::string in_euc_kr = "(;CA[EUC-KR]PB[\xB9\xD9\xB4\xD9];B[aa])";
    REQUIRE(old.storage.keep(from / "library" / "my game.sgf", in_euc_kr));
    Settings settings;
    settings.sound = false;
    settings.window_width = 900;
    old.app.apply(command::ChangeSettings{settings});
    type_all(old.app, "A1");
    old.app.apply(command::NewGame{});
    type_all(old.app, "E5 D4:2");
    old.app.apply(command::Export{from / "all.json"});

    const bool busy = GENERATE(false, true);
    Table fresh{busy ? "C3" : ""};
    for (int time = 0; time < 2; ++time) {
        fresh.app.apply(command::Import{from / "all.json"});
        CHECK(fresh.status().starts_with("Imported"));
        CHECK(fresh.app.progress() == some_of_everything());
        CHECK(fresh.app.rating().value() == old.app.rating().value());
        CHECK((!fresh.app.settings().sound && fresh.app.settings().window_width == 0));
        CHECK(fresh.game().board().stones() == (busy ? "C3"_pts : "E5 D4:2"_pts));
        CHECK(fresh.library().size() == (busy ? 3U : 2U));
    }
    CHECK(std::ranges::any_of(fresh.library(),
                              [&](const Library::Entry& entry) { return read_file(entry.path(), 1000) == in_euc_kr; }));
}

TEST_CASE("an import that is not a whole export changes nothing") {
    const std::string whole = format_backup({.progress = some_of_everything(), .library = {{"1.sgf", "(;)"}}}).value();
    const auto with = [&](std::string_view before, std::string_view after) {
        return std::string{whole}.replace(whole.rfind(before), before.size(), after);
    };
    for (const std::string& bad : {whole.substr(0, whole.size() / 2), with(R"("version": 1)", R"("version": 2)"),
                                   with(R"("drawn")", "null"), with(R"("name")", R"("nom")"),
                                   with(R"("current_game": "")", R"("current_game": "prose")"), std::string{"{}"}}) {
        MemoryStorage storage;
        App app{storage};
        storage.files["all.json"] = bad;
        const auto before = storage.files;
        app.apply(command::Import{"all.json"});
        CHECK(app.session().notice().text.starts_with("Could not import “all.json”"));
        CHECK((app.progress() == Progress{} && storage.files == before));
    }
}

TEST_CASE("an imported game stays in the library whatever its name, and writes over none") {
    MemoryStorage storage;
    const Path shelf = Library{storage}.folder();
    storage.files[shelf / "1.sgf"] = "(;C[mine])";
    const Backup backup{
        .library = {{"../settings.json", "(;C[a])"}, {"1/../../2.sgf", "(;C[b])"}, {"1.sgf", "(;C[c])"}}};
    REQUIRE(restore_library(backup, storage));
    CHECK((storage.files.size() == 4 && storage.list(shelf).size() == 4));
    CHECK(storage.files.at(shelf / "1.sgf") == "(;C[mine])");
}
