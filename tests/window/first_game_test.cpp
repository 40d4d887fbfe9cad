// Two people who have never played, going only by what is on the screen.
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"
#include "window/driver.hpp"

using namespace tlg;

namespace {

void as_installed(MemoryStorage& storage) {
    storage.files.clear();
}

} // namespace

TEST_CASE("from the first screen, three presses start any kind of game") {
    TestDisplay display{GENERATE(upright_phone, glm::ivec2{1280, 800})};
    const auto [choice, captures, computer] = GENERATE(table<std::string, int, bool>(
        {{"new/kind/1", 0, false}, {"new/opponent/1", Settings{}.sheet.captures, true}, {"new/captures/2", 5, false}}));
    Driver player{display, as_installed};
    for (const std::string& id : {std::string{"new-game"}, choice, std::string{"yes"}}) {
        const Item& button = player.item(id);
        REQUIRE(button.rect.end().y <= button.clip.end().y);
        player.click(id);
    }
    CHECK(player.game().record().captures_to_win() == captures);
    CHECK(has_computer(player.game()) == computer);
}

TEST_CASE("a first game tells why a ringed stone stays, and who won and why, and leads to a rematch") {
    TestDisplay display{GENERATE(upright_phone, glm::ivec2{1280, 800})};
    Driver player{display, as_installed};
    for (const char* id : {"new-game", "new/size/0", "new/captures/0", "new/first-name"}) {
        player.click(id);
    }
    player.type("Ana");
    player.click("new/second-name");
    player.type("Bo");
    CHECK(mentions(player.read("new/summary"), "Ana moves first, with black and blue."));
    player.click("yes");

    player.play("B3:1");
    CHECK(mentions(player.read("tip"), "five neighbours"));
    player.play("C3:1 D3:1 A1:1 C2:1 A2:1 C4:1");
    CHECK(player.read("tip").starts_with("Ringed, but not captured"));
    player.play("E5:1 C3:2");
    CHECK(player.read("verdict") == "Ana won");
    CHECK(player.read("verdict/why") == "Ana was the first to capture 1 stone.");

    player.click("rematch");
    CHECK(player.read("status").starts_with("Bo plays first"));
    player.click("resign");
    player.click("resign/yang");
    CHECK(player.read("verdict/rating") == "Games won: Bo 1, Ana 1.");
    player.use("new-game");
    CHECK(player.read("new/second-name") == "Bo");
}

TEST_CASE("face to face, each player has a Pass of their own") {
    TestDisplay display{{820, 1100}};
    Driver player{display};
    player.use("face-to-face");
    CHECK(!player.is_enabled("seat/yang/pass"));
    player.click("seat/yin/pass");
    CHECK(player.item("seat/yang/pass").rect.end().y <= player.item("board/3d").rect.origin.y);
    player.click("seat/yang/pass");
    CHECK(player.game().phase() == Phase::counting);
}

TEST_CASE("the beginners' course meets the second floor within five exercises") {
    const auto first = std::span{courses().front().lessons}.first(5);
    CHECK(std::ranges::any_of(first, [](const Lesson& lesson) { return lesson.record.geometry.floors == 2; }));
}
