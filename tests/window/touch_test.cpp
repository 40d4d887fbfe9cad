#include "support/catch.hpp"
#include "window/driver.hpp"

using namespace tlg;
using namespace std::chrono_literals;

namespace {

/// The first touch of all makes the controls grow.
void pick_up(Driver& player) {
    player.tap(vec2{1, 1});
}

void swipe(Driver& player, vec2 from, vec2 to) {
    player.finger(SDL_FINGERDOWN, from);
    player.finger(SDL_FINGERMOTION, mix(from, to, 0.5F));
    player.finger(SDL_FINGERMOTION, to);
    player.finger(SDL_FINGERUP, to);
}

} // namespace

TEST_CASE("A tap shows a move, and a second tap on the same point plays it") {
    TestDisplay display{upright_phone};
    Driver player{display};
    pick_up(player);
    const Point meant{4, 4, Floor::wood};
    player.tap(player.place_of({5, 4, Floor::wood}));
    player.tap(player.place_of(meant));
    CHECK(player.game().record().blank());
    CHECK(player.output().pointed == meant);
    CHECK(player.read("aim/confirm") == "Play E5:1");

    player.finger(SDL_FINGERDOWN, player.place_of(meant)); // With no pause, as in a double tap.
    player.finger(SDL_FINGERUP, player.place_of(meant));
    CHECK(player.game().board().at(meant) == Side::yin);
    CHECK_FALSE(player.output().pointed);

    player.tap("undo");
    CHECK(player.game().board().stones().none());
}

TEST_CASE("A long press inspects, and its end is no tap") {
    TestDisplay display{upright_phone};
    Driver player{display};
    player.play("E5:1");
    const vec2 stone = player.place_of({4, 4, Floor::wood});
    player.finger(SDL_FINGERDOWN, stone);
    player.let_pass(400ms);
    CHECK_FALSE(player.session().focus().pinned);
    player.let_pass(200ms);
    player.finger(SDL_FINGERUP, stone);
    CHECK(player.session().focus().pinned == Point{4, 4, Floor::wood});
}

TEST_CASE("One finger orbits, and two zoom and pan") {
    TestDisplay display{upright_phone};
    Driver player{display};
    pick_up(player);
    const vec2 middle = player.item("board/3d").rect.centre();
    const Pose start = player.camera();
    swipe(player, middle, middle + vec2{80, 0});
    const Pose turned = player.camera();
    CHECK(turned.yaw < start.yaw - 20);
    CHECK(turned.zoom == start.zoom);

    player.finger(SDL_FINGERDOWN, middle - vec2{30, 0}, 0);
    player.finger(SDL_FINGERDOWN, middle + vec2{30, 0}, 1);
    player.finger(SDL_FINGERMOTION, middle + vec2{90, 0}, 1);
    player.finger(SDL_FINGERUP, middle + vec2{90, 0}, 1);
    player.finger(SDL_FINGERUP, middle - vec2{30, 0}, 0);
    CHECK(std::abs(player.camera().zoom - 2 * start.zoom) < 0.01F);
    CHECK(player.camera().pan != start.pan);
    CHECK(player.camera().yaw == turned.yaw);
    CHECK_FALSE(player.output().aim);
}

TEST_CASE("A list scrolls by dragging, which presses nothing in it") {
    TestDisplay display{{844, 390}};
    Driver player{display};
    pick_up(player);
    player.tap("menu/view");
    const Settings settings = player.app().settings();
    const vec2 before = player.item("menu/top-view").rect.centre();
    swipe(player, before + vec2{0, 100}, before);
    CHECK(std::abs(player.item("menu/top-view").rect.centre().y - (before.y - 100)) <= 1);
    CHECK(player.app().settings() == settings);
}
