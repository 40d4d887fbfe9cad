// The pictures of the README. `./run pictures` puts them in their place.
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "window/driver.hpp"

#include <fmt/format.h>

using namespace tlg;

namespace {

void open_game(Driver& player, std::string_view name) {
    player.paste(read_file(Path{TLG_SOURCE_DIR} / "assets/games" / name, std::size_t{1} << 20U).value());
}

void save(Driver& player, std::string_view name) {
    player.screenshot(); // The first after a change of view may be a draft.
    REQUIRE(write_file(fmt::format("pictures/{}.png", name), png_of(player.screenshot())));
}

} // namespace

TEST_CASE("the README's pictures, and the frames of its film, are saved in ./pictures", "[.pictures]") {
    std::filesystem::create_directories("pictures");
    TestDisplay display;
    {
        Driver player{display};
        open_game(player, "middle-game-9.sgf");
        save(player, "game");
        open_game(player, "crowded-19.sgf");
        for (const char* id : {"light-theme", "closed-view"}) {
            player.use(id);
        }
        save(player, "closed");
    }

    Driver player{display, [](MemoryStorage& storage) { storage.files.clear(); }}; // Then the animation is on.
    open_game(player, "middle-game-9.sgf");
    player.click("G7:2"_pt, SDL_BUTTON_RIGHT);
    constexpr int flight = 9;
    constexpr int turning = 24;
    for (int frame = 0; frame < flight + turning; ++frame) {
        save(player, fmt::format("inspection-{:02}", frame));
        if (frame >= flight) {
            player.drag("board/3d", {0.5, 0.5}, {0.46, frame < flight + turning / 2 ? 0.46 : 0.53});
        }
        player.let_pass(std::chrono::milliseconds{90});
    }
}
