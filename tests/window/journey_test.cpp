// From the start page through a game to the progress page, by mouse alone.
#include "session/contest.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "text/characters.hpp"
#include "widgets/portraits.hpp"
#include "window/driver.hpp"

using namespace tlg;

namespace {

auto with_files_of(Driver& earlier) {
    return [files = earlier.storage().files](MemoryStorage& storage) { storage.files = files; };
}

void play_one_move_and_resign(Driver& player) {
    player.play("C3:1");
    player.finish_thinking();
    player.click("resign");
    player.click("yes");
}

} // namespace

TEST_CASE("a game against a chosen character ends with a card, and is in the record after a restart") {
    TestDisplay display;
    std::function<void(MemoryStorage&)> files;
    {
        Driver player{display};
        for (const char* id :
             {"start", "start/new-game", "new/opponent/1", "new/kind/1", "new/size/1", "new/rabbit", "yes"}) {
            player.click(id);
        }
        CHECK(player.game().geometry() == Geometry{7, 2});
        play_one_move_and_resign(player);
        CHECK(player.read("verdict") == "Rabbit won");
        CHECK(player.read("verdict/why") == "You resigned at move 3.");
        CHECK(player.read("verdict/rating").starts_with("Your first rating"));
        CHECK(!player.shows("next-opponent"));
        files = with_files_of(player);
    }
    Driver player{display, files};
    player.start_game({"new/opponent/1", "new/kind/1", "new/echo"});
    const int first = strength_of(player.game().record(), Side::yang);
    CHECK(first == player.app().rating().value());
    play_one_move_and_resign(player);
    player.click("rematch");
    CHECK(strength_of(player.game().record(), Side::yin) < first);

    player.click("start");
    player.click("start/progress");
    CHECK(player.read("progress/games") == "2 rated games");
    CHECK(player.read("progress/beaten") == "0 of 6 beaten");
    CHECK(player.read("progress/echo") == "Won 0 of 1");
}

TEST_CASE("a win leads to the next character") {
    TestDisplay display;
    Driver player{display};
    player.paste("(;GM[1002]SZ[5]AP[Two-Layer Go:1]KM[6.5]YC[W:1]XI[a]XB[ca1:ce2]XW[da1:de2];YB[];YW[]YD[])");
    player.finish_thinking();
    player.click("accept-count");
    CHECK(player.read("verdict") == "You won by 3.5");
    CHECK(player.read("next-opponent") == "Next: Rabbit");
    player.click("next-opponent");
    CHECK((player.game().record().blank() && name_in(player.game().record(), Side::yang) == "Rabbit"));
}

TEST_CASE("the start page goes back to the lesson, and to the game under it, after a restart") {
    TestDisplay display;
    std::function<void(MemoryStorage&)> files;
    {
        Driver player{display};
        player.play("E5:2");
        player.use("know-go");
        files = with_files_of(player);
    }
    Driver player{display, files};
    REQUIRE(player.app().lesson() == nullptr);
    player.click("start");
    player.click("start/continue-lesson");
    REQUIRE(player.app().lesson() != nullptr);
    CHECK(player.app().lesson()->id == first_for_go_players);
    player.click("start");
    player.click("start/continue-game");
    CHECK(player.game().board().stones() == "E5:2"_pts);
}

TEST_CASE("a small board takes no more handicap than it has room for") {
    TestDisplay display;
    Driver player{display};
    player.start_game({"new/size/2", "new/help/more", "new/help/more", "new/help/more", "new/help/more", "new/size/0"});
    const Record& record = player.game().record();
    CHECK((record.geometry.size == 5 && record.handicap() == 4 && record.komi() == handicap_komi));
}

TEST_CASE("every character has a portrait") {
    for (int level = even_level; level <= strongest_level; ++level) {
        Image portrait = portrait_of(character_of(level).id);
        REQUIRE(portrait.size.x > 0);
        CHECK(portrait.at(portrait.size / 2)[3] == 255);
    }
}
