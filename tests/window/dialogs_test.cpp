// Every dialog, and what players do with the mouse.
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"
#include "text/language.hpp"
#include "window/driver.hpp"

using namespace tlg;
using namespace std::chrono_literals;

namespace {

constexpr Key enter{SDLK_RETURN};
constexpr Key escape{SDLK_ESCAPE};

void replace_text(Driver& player, std::string_view id, std::string_view text) {
    player.click(id);
    player.press({SDLK_a, true});
    player.type(text);
}

void compose(Driver& player, std::string_view syllable) {
    SDL_Event event{};
    event.edit.type = SDL_TEXTEDITING;
    syllable.copy(std::data(event.edit.text), syllable.size());
    player.send(event);
}

void drop_text(Driver& player, std::initializer_list<const char*> lines) {
    SDL_Event event{};
    for (const char* line : lines) {
        event.drop = {.type = SDL_DROPTEXT, .timestamp = 0, .file = SDL_strdup(line), .windowID = 0};
        player.send(event);
    }
    event.drop = {.type = SDL_DROPCOMPLETE, .timestamp = 0, .file = nullptr, .windowID = 0};
    player.send(event);
}

struct Seated {
    std::string comment() const { return player.game().record().comment(player.game().node()); }

    TestDisplay display;
    Driver player{display};
};

} // namespace

TEST_CASE_METHOD(Seated, "a new game starts on the terms that were chosen") {
    player.use("new-game");
    for (const char* id : {"new/kind/1", "new/size/3", "new/more", "new/floors/1", "new/clocks/2", "new/main/less"}) {
        player.click(id);
    }
    replace_text(player, "new/first-name", "%s ##바다");
    replace_text(player, "new/komi", "2.3");
    CHECK(!player.is_enabled("yes"));
    replace_text(player, "new/komi", "2,5");
    for (const char* id : {"new/opponent/1", "new/rabbit", "new/help/more", "new/help/more"}) {
        player.click(id);
    }
    CHECK(mentions(player.read("new/summary"), "Rabbit moves first"));
    player.click("yes");

    const Record& record = player.game().record();
    CHECK(record.geometry == Geometry{13, 1});
    CHECK(record.levels() == BySide<int>{{0, 2}});
    CHECK(record.player(Side::yin) == "%s ##바다");
    CHECK((record.handicap() == 2 && record.komi() == 2.5));
    CHECK(player.game().clock()->control().main_seconds == 300);
}

TEST_CASE_METHOD(Seated, "a typed point is played, or refused with its reason") {
    for (const char* typed : {"e5:2", "e5:2"}) {
        player.use("type-point");
        player.type(typed);
        player.press(enter);
    }
    CHECK(player.game().board().stones() == "E5:2"_pts);
    CHECK(mentions(player.read("status"), "occupied"));
}

TEST_CASE_METHOD(Seated, "resigning asks first, and either friend can do it at any time") {
    player.click("resign");
    player.press(escape);
    CHECK(player.game().phase() == Phase::playing);
    player.click("resign");
    player.click("resign/yang");
    CHECK(player.read("status") == "Yin wins by resignation");
}

TEST_CASE_METHOD(Seated, "a comment goes to the move that its box was opened on, though the computer has moved since") {
    player.play_the_computer();
    player.play("E5:1");
    player.use("comment");
    player.finish_thinking();
    player.type("Mine");
    player.press({SDLK_RETURN, true});
    REQUIRE(player.game().position().now().moves == 2);
    CHECK(comment().empty());
    player.click("back");
    CHECK(player.read("comment") == "Mine");
}

TEST_CASE_METHOD(Seated, "emoji and rare characters survive every box, as they were and as they are typed or pasted") {
    player.paste(data_file("reports/emoji-comment.sgf"));
    player.use("comment");
    player.press({SDLK_END, true});
    player.type(" 𝄞");
    SDL_SetClipboardText("🀄");
    player.press({SDLK_v, true});
    player.click("yes");
    CHECK(comment() == "😀😀😀😀 good move 𝄞🀄");

    player.use("details");
    player.click("details/yin");
    player.press({SDLK_END});
    player.type("😀");
    player.click("yes");
    CHECK(player.game().record().player(Side::yin) == "𠮷田😀");
}

TEST_CASE_METHOD(Seated, "a syllable that is still being composed stays in its field, once") {
    player.use("details");
    player.click("details/yin");
    player.type("바");
    compose(player, "다");
    player.click("details/yang");
    if (GENERATE(false, true)) {
        player.type("다"); // Some input methods send it when they are reset.
    }
    CHECK(player.read("details/yin") == "바다");
    CHECK(player.read("details/yang").empty());
}

TEST_CASE_METHOD(Seated, "what is being typed is kept when the program is told to end") {
    player.play("E5:1");
    player.use("comment");
    player.type("Half a thou");
    player.send({.type = SDL_QUIT});
    CHECK(player.app().finished());
    CHECK(mentions(player.storage().files.at(player.storage().game_file()), "C[Half a thou]"));
}

TEST_CASE_METHOD(Seated, "F1 shows the help over a dialog, which comes back as it was") {
    player.use("comment");
    player.type("Kept");
    player.use("help");
    CHECK(player.shows("dialog/help"));
    player.use("help");
    CHECK(player.read("comment/text") == "Kept");
    player.click("yes");
    CHECK(comment() == "Kept");
}

TEST_CASE_METHOD(Seated, "a new komi changes the result and the leads of a review") {
    player.paste(blundered_game);
    player.use("review");
    player.finish_thinking();
    const Review before = player.session().adviser().review();
    player.use("details");
    replace_text(player, "details/komi", "10");
    player.press(enter);
    const Review& after = player.session().adviser().review();
    REQUIRE(after.leads.size() == 5);
    for (std::size_t i = 0; i < after.leads.size(); ++i) {
        CHECK(std::abs(after.leads[i] - (before.leads[i] - 10)) < 1e-6);
    }
    player.drag("review/graph", {0.9, 0.5}, {0, 0.5});
    CHECK(player.game().node() == NodeId::root);
}

TEST_CASE_METHOD(Seated, "settings take effect at once, and are stored once things are quiet") {
    player.use("settings");
    player.click("settings/confirm-moves");
    player.click("settings/language/more");
    CHECK(player.read("dialog/settings") == "設定");
    player.click("settings/language/less");
    player.click("no");
    player.play("E5:1");
    CHECK(player.game().board().stones().none());
    player.let_pass(1s);
    CHECK(parse_settings(player.storage().files.at(player.storage().settings_file()))->settings.confirm_moves);
}

TEST_CASE_METHOD(Seated, "our own file dialog saves a game and a picture, and opens a game") {
    const Scratch folder;
    player.play("E5:2");
    for (const char* id : {"save-as", "save-picture"}) {
        player.use(id);
        replace_text(player, "files/name", utf8_of(folder / "mine"));
        player.press(enter);
    }
    CHECK(player.storage().files.at(folder / "mine.sgf") == player.game().sgf());
    CHECK(player.storage().files.at(folder / "mine.png").starts_with("\x89PNG"));

    player.storage().files[folder.write("other.sgf", "")] = "(;SZ[5];B[aa])";
    player.use("open");
    CHECK(player.read("files/0") == "other.sgf");
    player.click("files/0");
    CHECK(player.game().geometry().size == 5);
    player.click("menu/game");
    player.click("menu/recent/1");
    CHECK(player.game().board().stones() == "E5:2"_pts);

    player.storage().files.at(folder / "mine.sgf") += "changed";
    player.use("save");
    player.click("yes");
    CHECK(player.storage().files.at(folder / "mine.copy-1.sgf") == player.game().sgf());
}

TEST_CASE_METHOD(Seated, "the library opens a game, and its earlier version") {
    player.play("E5:1");
    player.click("size/1");
    player.click("take-back");
    player.play("D4:2");
    player.click("size/2");
    player.use("library");
    CHECK(!player.shows("game/1"));
    player.click("game/0");
    CHECK(player.game().board().stones() == "E5:1 D4:2"_pts);
    player.use("library");
    player.click("shelf/1");
    player.click("game/0");
    CHECK(player.game().board().stones() == "E5:1"_pts);
}

TEST_CASE_METHOD(Seated, "deleted games go for good only after a yes") {
    player.play("E5:1");
    player.click("size/1");
    player.use("library");
    for (const char* id : {"delete/0", "shelf/1", "library/empty", "no"}) {
        player.click(id);
    }
    CHECK(player.app().store().library().entries(Library::Shelf::deleted).size() == 1);
    player.click("library/empty");
    player.click("yes");
    CHECK(player.app().store().library().entries(Library::Shelf::deleted).empty());
    CHECK(!player.shows("game/0"));
}

TEST_CASE_METHOD(Seated, "a text that is dropped a line at a time is one record, and a collection asks which game") {
    drop_text(player, {"(;SZ[9];B[aa]", ";W[bb])", "(;SZ[5];B[aa]", ";W[bb];B[cc])"});
    player.click("game/1");
    CHECK(player.game().board().stones() == "A5 B4 C3"_pts);
}

TEST_CASE_METHOD(Seated, "a game that cannot be kept is given up only after a yes") {
    player.storage().refuses = [](const Path&) { return true; };
    player.play("E5:1");
    CHECK(mentions(player.read("trouble"), "not being saved"));
    player.use("quit");
    player.click("no");
    CHECK(!player.app().finished());
    player.use("quit");
    player.click("yes");
    CHECK(player.app().finished());
}

TEST_CASE_METHOD(Seated, "a pause against the computer shows, and holds through the player's move") {
    player.play_the_computer();
    player.use("pause");
    CHECK(player.item("pause").selected);
    player.play("E5:1");
    player.finish_thinking();
    CHECK(mentions(player.read("status"), "Paused"));
    CHECK(player.game().position().now().moves == 1);
    player.click("pause");
    player.finish_thinking();
    CHECK(player.game().position().now().moves == 2);
}

TEST_CASE_METHOD(Seated, "in a lesson, what cannot be done is disabled, and its game is given up only after a yes") {
    player.use("lessons");
    player.click("exercise/" + courses().at(1).lessons.back().id);
    player.click("menu/edit");
    CHECK((!player.is_enabled("menu/comment") && !player.is_enabled("menu/set-up")));
    player.press(escape);
    player.use("details");
    CHECK(!player.shows("dialog/details"));

    REQUIRE(player.app().lesson()->task == Lesson::Task::game);
    player.play("A1:1");
    player.click("lesson/retry");
    player.click("no");
    CHECK(player.game().board().stones() == "A1:1"_pts);
    player.click("lesson/retry");
    player.click("yes");
    CHECK(player.game().board().stones().none());
}

TEST_CASE_METHOD(Seated, "a count says so where the record names rules that count otherwise") {
    player.paste(data_file("reports/japanese-rules.sgf"));
    player.finish_thinking();
    CHECK(mentions(player.read("rules"), "Counted by area, not by the record’s rules (Japanese)"));
}

TEST_CASE_METHOD(Seated, "a drag orbits or opens the gap and never plays, and a right-click inspects") {
    const Pose before = player.camera();
    player.drag("board/3d", {0.5, 0.7}, {0.7, 0.7});
    CHECK(player.camera().yaw != before.yaw);
    player.drag("gap", {0.9, 0.5}, {0, 0.5});
    CHECK(player.camera().gap == 0);
    CHECK(player.game().board().stones().none());

    player.play("C3:2");
    player.click("C3:2"_pt, SDL_BUTTON_RIGHT);
    CHECK(player.session().focus().pinned == "C3:2"_pt);
}
