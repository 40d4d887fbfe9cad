// A double click acts once, and a held key only takes steps.
#include "support/catch.hpp"
#include "window/driver.hpp"

using namespace tlg;
using namespace std::chrono_literals;

namespace {

struct Hasty {
    void double_click(std::string_view id) {
        player.click(id);
        player.click_again();
    }

    int moves() const { return player.game().position().now().moves; }

    SDL_Event key_event(Uint32 type, SDL_Keycode code, bool repeat = false) const {
        SDL_Event event{.type = type};
        event.key.windowID = SDL_GetWindowID(display.window.get());
        event.key.repeat = repeat ? 1 : 0;
        event.key.keysym.sym = code;
        event.key.keysym.scancode = SDL_GetScancodeFromKey(code);
        return event;
    }

    void hold_key(SDL_Keycode code, int repeats) {
        for (int press = 0; press <= repeats; ++press) {
            player.send(key_event(SDL_KEYDOWN, code, press > 0));
        }
        player.send(key_event(SDL_KEYUP, code));
    }

    TestDisplay display;
    Driver player{display};
};

constexpr Point centre_of_wood{4, 4, Floor::wood};

} // namespace

TEST_CASE_METHOD(Hasty, "a burst of clicks on Pass passes once, and a later click passes again") {
    double_click("pass");
    player.let_pass(200ms);
    player.click_again();
    player.let_pass(200ms);
    player.click_again();
    CHECK(moves() == 1);
    player.let_pass(400ms);
    player.click_again();
    CHECK(moves() == 2);
}

TEST_CASE_METHOD(Hasty, "a double tap on Pass passes once") {
    player.tap(vec2{1, 1});
    const vec2 place = player.item("pass").rect.centre();
    player.tap(place);
    player.finger(SDL_FINGERDOWN, place + 8.F);
    player.finger(SDL_FINGERUP, place + 8.F);
    CHECK(moves() == 1);
}

TEST_CASE_METHOD(Hasty, "a double click on Rematch keeps the friend") {
    player.play("E5:1 D5:1");
    player.use("resign");
    player.click("resign/yin");
    double_click("rematch");
    CHECK(player.game().record().blank());
    CHECK(player.game().record().levels() == BySide<int>{});
}

TEST_CASE_METHOD(Hasty, "a double click on the bin deletes one game") {
    for (const char* sgf : {"(;SZ[9];B[aa])", "(;SZ[9];B[bb])", "(;SZ[9];B[cc])", "(;SZ[9];B[dd])"}) {
        player.paste(sgf);
    }
    player.use("library");
    player.click("delete/0"); // The first adds a tab, which moves the list.
    double_click("delete/0");
    CHECK(player.app().store().library().entries(Library::Shelf::deleted).size() == 2);
}

TEST_CASE_METHOD(Hasty, "a double click on Next puzzle skips none") {
    player.use("puzzles");
    player.click("puzzle/next");
    const std::string next = player.app().exercise()->exercise().id();
    player.click_again();
    CHECK(player.app().exercise()->exercise().id() == next);
}

TEST_CASE_METHOD(Hasty, "a double click that leaves an inspection or a menu plays no stone") {
    player.play("E5:1");
    player.click(centre_of_wood, SDL_BUTTON_RIGHT);
    player.click(Point{2, 2, Floor::wood});
    player.click_again();
    CHECK_FALSE(player.session().focus().pinned);
    CHECK(moves() == 1);

    player.choose("top-view");
    REQUIRE(player.output().pointed);
    player.click_again();
    CHECK(moves() == 1);
}

TEST_CASE_METHOD(Hasty, "each quick click counts on Undo, the arrows and a stepper, and to confirm a move") {
    player.play("E5:1 D5:1 C5:1 B5:1 A5:1");
    double_click("undo");
    CHECK(moves() == 3);
    double_click("back");
    CHECK(moves() == 1);

    player.use("new-game");
    double_click("new/help/more");
    CHECK(player.read("new/help").starts_with("3"));
    player.click("no");

    player.start_game({"new/kind/1", "new/size/2"});
    player.use("settings");
    player.click("settings/confirm-moves");
    player.click("no");
    player.click(centre_of_wood);
    player.click_again();
    CHECK(player.game().board().at(centre_of_wood) == Side::yin);
}

TEST_CASE("the half of a double click that waited through a slow frame is still a half") {
    DoubleClicks clicks;
    const Shell::Time start{};
    CHECK(clicks.admit({.when = start}));
    clicks.release(start);
    clicks.note_frame(900ms);
    CHECK_FALSE(clicks.admit({.when = start + 900ms}));
    clicks.release(start + 900ms);
    CHECK(clicks.admit({.when = start + 2200ms}));
}

TEST_CASE_METHOD(Hasty, "a held key goes on stepping, and does all else once") {
    player.play("E5:1 D5:1 C5:1 B5:1");
    hold_key(SDLK_p, 3);
    CHECK(moves() == 5);
    hold_key(SDLK_m, 1);
    CHECK(player.app().settings().move_numbers);
    hold_key(SDLK_LEFT, 2);
    CHECK(moves() == 2);
}

TEST_CASE_METHOD(Hasty, "the repeats that piled up behind a slow frame do nothing once the key is up") {
    player.play("E5:1 D5:1 C5:1 B5:1");
    for (int press = 0; press < 4; ++press) {
        SDL_Event event = key_event(SDL_KEYDOWN, SDLK_LEFT, press > 0);
        SDL_PushEvent(&event);
    }
    player.send(key_event(SDL_KEYUP, SDLK_LEFT));
    CHECK(moves() == 3);
}

TEST_CASE_METHOD(Hasty, "a text box repeats a key when the system does, and not because time has passed") {
    player.use("type-point");
    player.type("abcdef");
    player.send(key_event(SDL_KEYDOWN, SDLK_BACKSPACE));
    SDL_Delay(400); // ImGui reads the system's clock.
    player.let_pass(400ms);
    player.send(key_event(SDL_KEYUP, SDLK_BACKSPACE));
    const auto typed = [&] { return std::ranges::find(player.items(), Item::Kind::field, &Item::kind)->text; };
    CHECK(typed() == "abcde");
    hold_key(SDLK_BACKSPACE, 2);
    CHECK(typed() == "ab");
}
