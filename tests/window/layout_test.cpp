#include "panels/layout.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace tlg;

namespace {

bool overlap(Rect a, Rect b) {
    return !Rect{max(a.origin, b.origin), min(a.end(), b.end()) - max(a.origin, b.origin)}.empty();
}

} // namespace

TEST_CASE("the panels fit the window and keep apart, from a phone to 4K") {
    const vec2 window =
        GENERATE(vec2{390, 844}, vec2{844, 390}, vec2{390, 390}, vec2{640, 400}, vec2{820, 1180}, vec2{1024, 640},
                 vec2{1280, 800}, vec2{1080, 1920}, vec2{2560, 1080}, vec2{3840, 2160});
    const float scale = interface_scale(window, GENERATE(1.F, 1.25F, 1.5F, 2.F), GENERATE(75, 100, 200));
    const Layout layout = lay_out(window, scale,
                                  {.geometry = {GENERATE(9, 19), 2},
                                   .large_flat_boards = GENERATE(false, true),
                                   .players = GENERATE(false, true),
                                   .facing = GENERATE(false, true),
                                   .trouble = GENERATE(false, true)});

    const std::array parts{layout.top_bar,
                           layout.trouble,
                           layout.frame,
                           layout.flats[Floor::wood],
                           layout.players,
                           layout.view_controls,
                           layout.flats[Floor::glass],
                           layout.status,
                           layout.panel,
                           layout.seats[Side::yin],
                           layout.seats[Side::yang]};
    for (const Rect& part : parts) {
        CHECK(all(lessThanEqual(part.end(), window)));
        CHECK(std::ranges::count_if(parts, [&](Rect another) { return overlap(part, another); }) <= 1);
    }
}

TEST_CASE("a phone rearranges the panels and does not shrink their text") {
    const vec2 window = GENERATE(vec2{390, 844}, vec2{844, 390});
    CHECK(interface_scale(window, 1, 100) == 1);
    CHECK(lay_out(window, 1, {.geometry = {19, 2}}).frame.size.x >= 360);
    CHECK(lay_out(window, 1, {.geometry = {19, 2}, .large_flat_boards = true}).flats[Floor::wood].size.x >= 250);
}

TEST_CASE("the flat boards fill their column on a large screen") {
    const vec2 window = GENERATE(vec2{1920, 1080}, vec2{2560, 1440}, vec2{3840, 2160});
    const Layout layout = lay_out(window, interface_scale(window, 1, 100), {.geometry = {GENERATE(9, 19), 2}});
    CHECK(2 * layout.flats[Floor::wood].size.y >= 0.88F * window.y);
}

TEST_CASE("large flat boards give 19 lines 17 pixels each in a small window, and leave no thumbnail in 3D") {
    const Layout layout = lay_out(roomy_layout, 1, {.geometry = {19, 2}, .large_flat_boards = true});
    CHECK(layout.flats[Floor::glass].size.x >= 17 * 20);
    CHECK(layout.stage.empty());
}
