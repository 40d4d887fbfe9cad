// Every screen in every language, on a phone and in a small window; and on a phone on its side and in a large window.
#include "core/strings.hpp"
#include "panels/layout.hpp"
#include "support/catch.hpp"
#include "support/lessons.hpp"
#include "text/language.hpp"
#include "window/screens.hpp"

#include <fmt/format.h>

using namespace tlg;

namespace {

/// A size of window, and the codes of the languages to see it in, or none for all of them.
struct Stop {
    glm::ivec2 size;
    std::string_view languages{};
};

/// Every language where width is shortest, and fewer where it is not.
constexpr std::array<Stop, 4> wide_walk{{{roomy_layout}, {upright_phone}, {{844, 390}, "en ja"}, {{2560, 1440}, "en"}}};
/// What a control does hardly depends on its label.
constexpr std::array<Stop, 2> short_walk{{{roomy_layout, "en zh"}, {upright_phone, "en ko"}}};
constexpr std::array<Stop, 2> phones{{{upright_phone}, {{844, 390}, "en ja"}}};

/// Calls `visit` with each window of the walk, and with a name for it.
void in_every_window(const std::function<void(TestDisplay&, const std::string&)>& visit,
                     std::span<const Stop> walk = wide_walk) {
    for (const auto& [size, codes] : walk) {
        TestDisplay display{size};
        for (const Language& language : languages()) {
            if (codes.empty() || std::ranges::count(words_of(codes), language.code) > 0) {
                use_language(std::array{language.code});
                visit(display, fmt::format("{}-{}x{}", language.code, size.x, size.y));
            }
        }
    }
    use_language({});
}

Rect common_part(Rect a, Rect b) {
    return {max(a.origin, b.origin), min(a.end(), b.end()) - max(a.origin, b.origin)};
}

/// Letters do not fill their line to its top and bottom, and places are rounded.
constexpr vec2 slack{1, 2};

bool lies_within(Rect inner, Rect outer) {
    return all(greaterThanEqual(inner.origin + slack, outer.origin)) &&
           all(lessThanEqual(inner.end() - slack, outer.end()));
}

bool collide(const Item& a, const Item& b) {
    if (a.layer != b.layer || common_part(a.rect.inset(slack), b.rect.inset(slack)).empty()) {
        return false;
    }
    const bool label_on_control =
        a.kind == Item::Kind::text && b.kind != Item::Kind::text && !b.id.starts_with("board/");
    return !(label_on_control && lies_within(a.rect, b.rect));
}

std::vector<std::string> faults_in(const Inventory& items) {
    std::vector<std::string> faults;
    for (const Item& item : items) {
        const std::string name = fmt::format("{} “{}”", item.id, item.text);
        Rect seen = item.clip;
        seen = item.scrolls ? seen.inset({0, -1e6}) : seen;
        if (item.cut_off || !lies_within(item.rect, seen)) {
            faults.push_back(name + " is cut off");
        }
        for (const Item& other : items) {
            if (&item < &other && collide(item, other) && collide(other, item)) {
                faults.push_back(fmt::format("{} overlaps {} “{}”", name, other.id, other.text));
            }
            if (&item < &other && !item.id.empty() && item.id == other.id && item.layer == other.layer) {
                faults.push_back(name + " has the id of another");
            }
        }
    }
    return faults;
}

std::vector<std::string> too_small_for_fingers(const Inventory& items) {
    std::vector<std::string> names;
    for (const Item& item : items) {
        const vec2 size = round(item.rect.size);
        if (item.kind != Item::Kind::text && std::min(size.x, size.y) < Widgets::finger_tip) {
            names.push_back(fmt::format("{} is {}×{}", item.id, size.x, size.y));
        }
    }
    return names;
}

void check_screen(const Driver& player) {
    const std::vector<std::string> faults = faults_in(player.items());
    CAPTURE(faults);
    CHECK(faults.empty());
}

/// Passes, which is wrong, and then follows the hints, checking the screen at each step.
void try_exercise(Driver& player) {
    player.finish_thinking();
    player.use("pass");
    player.finish_thinking();
    check_screen(player);
    for (int turn = 0; turn < 3 && player.app().exercise()->state() == ExerciseMode::State::trying; ++turn) {
        while (player.is_enabled("hint")) {
            player.click("hint");
            player.finish_thinking();
            check_screen(player);
        }
        if (const auto hinted = player.app().exercise()->hinted_point()) {
            player.click(*hinted);
            player.finish_thinking();
            check_screen(player);
        }
    }
}

/// All that a click could have changed, but for what lies in `ignored_layer`.
auto state_of(Driver& player, unsigned ignored_layer) {
    std::vector<std::tuple<std::string, std::string, bool, bool>> shown;
    for (const Item& item : player.items()) {
        if (item.layer != ignored_layer && !item.is_tip) {
            shown.emplace_back(item.id, item.text, item.selected, item.enabled);
        }
    }
    const App& app = player.app();
    return std::tuple{shown,           player.game().sgf(),   app.mode().scene(std::nullopt), app.settings(),
                      player.camera(), player.shell().copied, player.shell().full_screen,     app.finished()};
}

/// A choice that is already made rightly does nothing.
bool must_do_something(const Item& item) {
    return item.kind != Item::Kind::text && item.enabled && !item.covered && !item.selected &&
           !common_part(item.rect, item.clip).inset(slack).empty();
}

bool does_something(Driver& player, const Item& item) {
    // That a menu closes is not its item's doing.
    const bool in_menu = item.id.starts_with("menu/") && !player.shows("menu/game");
    const unsigned ignored = in_menu ? item.layer : 0;
    player.hover(item.id);
    const auto before = state_of(player, ignored);
    if (item.kind == Item::Kind::surface) {
        player.drag(item.id, {0.5, 0.5}, {0.8, 0.4});
    } else {
        player.click(item.id);
    }
    return state_of(player, ignored) != before;
}

} // namespace

TEST_CASE("the walk's own checks see cut text, overlaps and an id that is used twice") {
    const Rect window{{0, 0}, {100, 100}};
    const Item button{.kind = Item::Kind::button, .id = "a", .rect = {{0, 0}, {50, 20}}, .clip = window};
    const Item label{.rect = {{5, 2}, {40, 16}}, .clip = window};
    CHECK(faults_in({button, label}).empty());
    CHECK(faults_in({button, button}).size() == 2);
    CHECK(faults_in({label, label}).size() == 1);
    CHECK(faults_in({button, {.rect = {{30, 2}, {40, 16}}, .clip = window}}).size() == 1);
    CHECK(faults_in({{.rect = {{90, 2}, {40, 16}}, .clip = window}}).size() == 1);

    TestDisplay display;
    Driver player{display};
    CHECK(!does_something(player, player.item("size/0")));
}

TEST_CASE("no screen has text that is cut off, or widgets that overlap") {
    in_every_window([](TestDisplay& display, const std::string& window) {
        for (const Screen& screen : every_screen()) {
            CAPTURE(window, screen.name);
            Driver player{display};
            screen.reach(player);
            check_screen(player);
        }
    });
}

TEST_CASE("nor on a phone under fingers, for which every control is large enough") {
    const auto check_window = [](TestDisplay& display, const std::string& window) {
        for (const Screen& screen : every_screen()) {
            CAPTURE(window, screen.name);
            Driver player{display};
            display.widgets.set_for_fingers(true);
            player.let_pass({});
            screen.reach(player);
            check_screen(player);
            const std::vector<std::string> small = too_small_for_fingers(player.items());
            CAPTURE(small);
            CHECK(small.empty());
        }
    };
    in_every_window(check_window, phones);
}

TEST_CASE("nor has any exercise, with its hint, its praise or its correction") {
    in_every_window([](TestDisplay& display, const std::string& window) {
        Driver player{display};
        for (const Lesson* exercise : all_lessons()) {
            CAPTURE(window, exercise->id);
            player.use("lessons");
            player.click("exercise/" + exercise->id);
            check_screen(player);
            if (!exercise->is_game()) {
                try_exercise(player);
            }
        }
    });
}

TEST_CASE("every control that is enabled does something") {
    in_every_window(
        [](TestDisplay& display, const std::string& window) {
            const std::array language{current_language()}; // One of the controls changes it.
            for (const Screen& screen : every_screen()) {
                Inventory controls;
                {
                    Driver player{display};
                    screen.reach(player);
                    std::ranges::copy_if(player.items(), std::back_inserter(controls), must_do_something);
                }
                // A drag on a flat board is meant to do nothing, and the files of this machine are not ours to open.
                std::erase_if(controls, [](const Item& item) {
                    return item.id == "board/wood" || item.id == "board/glass" ||
                           (item.id.starts_with("files/") && is_digit(item.id.back()));
                });
                CAPTURE(window, screen.name);
                REQUIRE(!controls.empty());
                for (const Item& control : controls) {
                    CAPTURE(control.id);
                    Driver player{display};
                    screen.reach(player);
                    CHECK(does_something(player, control));
                    use_language(language);
                }
            }
        },
        short_walk);
}

TEST_CASE("a picture of every screen is saved in ./screens", "[.screenshots]") {
    std::filesystem::create_directories("screens");
    in_every_window([](TestDisplay& display, const std::string& window) {
        for (const Screen& screen : every_screen()) {
            Driver player{display};
            screen.reach(player);
            REQUIRE(write_file(fmt::format("screens/{}-{}.png", screen.name, window), png_of(player.screenshot())));
        }
    });
}
