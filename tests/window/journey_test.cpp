// From the start page through a game to the progress page, by mouse alone.
#include "embedded/embedded.hpp"
#include "model/characters.hpp"
#include "model/contest.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "theme/drawing.hpp"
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
        for (const char* id : {"start", "start/opponents", "opponent/size/1", "opponent/rabbit"}) {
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
    player.click("opponents");
    CHECK(player.read("opponent/rabbit/footer") == "Won 0, lost 1");
    player.click("opponent/echo");
    const int first = strength_of(player.game().record(), Side::yang);
    CHECK(first == player.app().rating().value());
    play_one_move_and_resign(player);
    player.click("next-opponent");
    CHECK(strength_of(player.game().record(), Side::yang) < first);

    player.click("start");
    player.click("start/progress");
    CHECK(player.read("progress/games") == "2 rated games");
    CHECK(player.read("progress/beaten") == "0 of 6 beaten");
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
    CHECK(player.app().lesson()->exercise().id == first_for_go_players);
    player.click("start");
    player.click("start/continue-game");
    CHECK(player.game().board().stones() == "E5:2"_pts);
}

TEST_CASE("a small board takes no more handicap than it has room for") {
    TestDisplay display;
    Driver player{display};
    player.use("new-game");
    player.click("new/handicap/more");
    player.click("new/size/0");
    CHECK(!player.is_enabled("new/handicap/more"));
    player.click("yes");
    const Record& record = player.game().record();
    CHECK((record.geometry.size == 5 && record.handicap() == 0 && record.komi() == default_komi));
}

TEST_CASE("a drawing is painted with smooth edges, in a disc") {
    Image image = paint_round(read_drawing(R"(<circle cx="50" cy="50" r="50" fill="#000000"/>
        <path d="M0 0 L52.5 0 L52.5 100 L0 100 Z" fill="#FF0000"/><path d="M80 0 Q80 50 80 100" stroke="#00FF00" stroke-width="10"/>)"),
                              20);
    const auto pixel = [&](int x, int y) { return std::vector<int>{image.at({x, y}).begin(), image.at({x, y}).end()}; };
    CHECK(pixel(5, 10) == std::vector{255, 0, 0, 255});
    CHECK(pixel(10, 10)[0] == Approx(128).margin(2));
    CHECK(pixel(13, 10) == std::vector{0, 0, 0, 255});
    CHECK(pixel(15, 10) == std::vector{0, 255, 0, 255});
    CHECK(pixel(0, 0)[3] == 0);
    CHECK_THROWS(read_drawing(R"(<path d="M0 0 A1 1 0 0 0 5 5"/>)"));
}

TEST_CASE("every character has a portrait") {
    for (int level = even_level; level <= strongest_level; ++level) {
        const std::string file = std::string{character_of(level).id} + ".svg";
        CHECK(!read_drawing(embedded::find(embedded::portraits(), file)).shapes.empty());
    }
}
