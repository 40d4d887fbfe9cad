// What a phone must be able to do, at the two sizes that most have.
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/lessons.hpp"
#include "support/table.hpp"
#include "text/language.hpp"
#include "window/screens.hpp"

using namespace tlg;
using namespace std::chrono_literals;

namespace {

struct Phone {
    Phone() {
        SDL_SetWindowMinimumSize(display.window.get(), 1, 1);
        const glm::ivec2 size = GENERATE(upright_phone, glm::ivec2{360, 640});
        SDL_SetWindowSize(display.window.get(), size.x, size.y);
        REQUIRE(display.window.size() == size);
        display.widgets.set_for_fingers(true);
    }

    TestDisplay display{upright_phone};
};

bool is_in_view(const Driver& player, std::string_view id) {
    const Item& item = player.item(id);
    return item.rect.origin.y + 1 >= item.clip.origin.y && item.rect.end().y - 1 <= item.clip.end().y;
}

void drag_finger(Driver& player, vec2 from, vec2 to) {
    player.finger(SDL_FINGERDOWN, from);
    for (const float share : {0.5F, 1.F}) {
        player.finger(SDL_FINGERMOTION, mix(from, to, share));
    }
    player.finger(SDL_FINGERUP, to);
}

void pinch_open(Driver& player, vec2 middle) {
    player.finger(SDL_FINGERDOWN, middle - vec2{20, 0}, 0);
    player.finger(SDL_FINGERDOWN, middle + vec2{20, 0}, 1);
    player.finger(SDL_FINGERMOTION, middle + vec2{80, 0}, 1);
    player.finger(SDL_FINGERUP, middle + vec2{80, 0}, 1);
    player.finger(SDL_FINGERUP, middle - vec2{20, 0}, 0);
}

} // namespace

TEST_CASE_METHOD(Phone,
                 "an opening on 19 lines, by taps that are up to 8 pixels off, puts every stone where it was meant") {
    Driver player{display};
    player.start_game({"new/kind/1", "new/size/4"});
    std::mt19937 random{11};
    const auto roughly = [&](vec2 place) {
        const float angle = static_cast<float>(below(628, random)) / 100;
        return place + static_cast<float>(below(9, random)) * vec2{std::cos(angle), std::sin(angle)};
    };
    for (int move = 0; move < 40; ++move) {
        const Point meant = any_of(player.game().board().empty_points(), random);
        CAPTURE(meant);
        player.tap(roughly(player.place_of(meant)));
        REQUIRE(player.output().aim);
        // The player reads the button, and goes by the magnifier. That is one tap more, unless the point is out of it.
        for (int tries = 0; tries < 3 && player.output().aim != meant; ++tries) {
            const Point aim = player.output().aim.value();
            const Placement& lens = player.output().magnifier;
            const Camera camera = lens.flat(player.game().geometry(), true, 1);
            const vec2 place =
                clamp(camera.project(camera.furniture().place_of(meant)), vec2{16}, lens.area.size - 16.F);
            player.tap(
                roughly(aim.floor() == meant.floor()
                            ? lens.area.origin + place
                            : player.item(meant.floor() == Floor::wood ? "aim/floor/0" : "aim/floor/1").rect.centre()));
        }
        player.tap(roughly(player.item("aim/confirm").rect.centre()));
        REQUIRE(player.game().position().now().move.value().point == meant);
    }
}

TEST_CASE_METHOD(Phone, "the ghost stone can be dragged, which does not turn the board") {
    Driver player{display};
    player.tap(player.place_of("B2:1"_pt));
    const Pose before = player.camera();
    drag_finger(player, player.place_of("B2:1"_pt), player.place_of("G3:1"_pt));
    CHECK(player.output().aim == "G3:1"_pt);
    CHECK((player.camera() == before && player.game().record().blank()));
}

TEST_CASE_METHOD(Phone, "a board pinches and pans, flat or not, and brings each new move into view") {
    Driver player{display};
    player.start_game({"new/opponent/1", "new/kind/1", "new/size/4"});
    const bool flat = GENERATE(false, true);
    if (flat) {
        player.use("large-flat-boards");
    }
    const Rect board = player.item(flat ? "board/wood" : "board/3d").rect;
    const auto span = [&] { return distance(player.place_of("K10:1"_pt), player.place_of("L10:1"_pt)); };
    const float whole = span();
    pinch_open(player, board.centre());
    CHECK(span() > 2 * whole);
    if (flat) {
        const vec2 before = player.place_of("K10:1"_pt);
        drag_finger(player, board.centre(), board.centre() - vec2{0, 60});
        CHECK(std::abs(player.place_of("K10:1"_pt).y - (before.y - 60)) < 2);
    }
    player.use("type-point");
    player.type("A19:1");
    player.press({SDLK_RETURN});
    const vec2 place = player.place_of("A19:1"_pt);
    CHECK((all(greaterThan(place, board.origin)) && all(lessThan(place, board.end()))));
}

TEST_CASE_METHOD(Phone, "nothing that is asked for is below the fold") {
    const std::map<std::string, std::vector<std::string_view>> asked_for{
        {"counting", {"lead", "accept-count/yin", "play-on"}},
        {"counting-with-a-gap", {"count/verdict", "play-on"}},
        {"won", {"verdict", "review", "rematch", "next-opponent", "new-game"}},
        {"lopsided", {"verdict", "rematch", "evened-rematch", "new-game"}},
        {"inspection", {"previous-group", "next-group", "outlook"}},
        {"only-neutral-points", {"coach/finish-for-us"}},
        {"new-game-with-clocks", {"new/summary", "yes"}},
        {"new-game", {"new/more", "yes"}},
        {"lesson-score", {"lesson/score"}},
        {"lesson-counting", {"lead", "accept-count"}},
        {"long-game", {"move/12"}}};
    std::size_t seen = 0;
    for (const Screen& screen : every_screen()) {
        if (const auto ids = asked_for.find(screen.name); ids != asked_for.end()) {
            Driver player{display};
            screen.reach(player);
            ++seen;
            for (const std::string_view id : ids->second) {
                CAPTURE(display.window.size().y, screen.name, id);
                CHECK(is_in_view(player, id));
            }
        }
    }
    CHECK(seen == asked_for.size());
}

TEST_CASE_METHOD(Phone, "in every lesson a tap on the middle of an empty point aims at that point") {
    Driver player{display};
    for (const Lesson* lesson : all_lessons()) {
        player.use("lessons");
        player.click("exercise/" + lesson->id);
        player.finish_thinking();
        for (const Point point : player.game().board().empty_points()) {
            CAPTURE(lesson->id, point);
            player.tap(player.place_of(point));
            REQUIRE(player.output().aim == point);
        }
    }
}

TEST_CASE("no lesson needs a mouse, a key or a flat board to be understood") {
    for (const Lesson* lesson : all_lessons()) {
        const std::string words = lower_case(lesson->text + lesson->hint + lesson->praise + lesson->correction);
        CAPTURE(lesson->id, words);
        const auto has = [&](std::string_view word) { return mentions(words, word); };
        CHECK((std::ranges::none_of(std::array{"click", "wheel", "mouse", "flat", " key"}, has) || has("finger")));
    }
}

TEST_CASE("changing the language leaves no message in the old one") {
    TestDisplay display;
    Driver player{display};
    player.use("new-to-go");
    player.use("pass");
    player.let_pass(3s);
    const std::string remark = player.read("lesson/remark");
    player.use("settings");
    player.click("settings/language/more");
    player.click("no");
    CHECK(player.read("lesson/remark") == tr(remark));
    CHECK(tr(remark) != remark);

    player.click("lesson/leave");
    player.play("E5:1 E5:1");
    player.use("settings");
    player.click("settings/language/less");
    player.click("no");
    CHECK(player.read("status") == "Yang to play.");
}
