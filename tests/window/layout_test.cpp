#include "panels/layout.hpp"
#include "support/catch.hpp"

#include <algorithm>

using namespace tlg;

namespace {

bool overlap(Rect a, Rect b) {
    return !Rect{max(a.origin, b.origin), min(a.end(), b.end()) - max(a.origin, b.origin)}.empty();
}

} // namespace

TEST_CASE("the panels fit the window and keep apart, from 1024×640 to 4K") {
    const vec2 window =
        GENERATE(vec2{1024, 640}, vec2{1280, 800}, vec2{1080, 1920}, vec2{2560, 1080}, vec2{3840, 2160});
    const float scale = interface_scale(window, GENERATE(1.F, 1.25F, 1.5F, 2.F), GENERATE(75, 100, 200));
    // A count or a set-up and a review share one place, and a result gives way to either.
    const int extra = GENERATE(range(0, 4));
    const Layout layout = lay_out(window, scale,
                                  {.geometry = {GENERATE(9, 19), 2},
                                   .large_flat_boards = GENERATE(false, true),
                                   .trouble = GENERATE(false, true),
                                   .result = extra == 1,
                                   .task = extra == 2,
                                   .review = extra == 3});

    const std::array parts{layout.top_bar, layout.trouble,    layout.frame,         layout.flats[Floor::wood],
                           layout.caption, layout.result,     layout.view_controls, layout.flats[Floor::glass],
                           layout.status,  layout.side_panel, layout.task,          layout.review};
    for (const Rect& part : parts) {
        CHECK(all(lessThanEqual(part.end(), window)));
        CHECK(std::ranges::count_if(parts, [&](Rect another) { return overlap(part, another); }) <= 1);
    }
    CHECK(layout.flats[Floor::wood].size.x >= 220);
}

TEST_CASE("large flat boards give 19 lines 17 pixels each in the smallest window") {
    const Layout layout = lay_out(smallest_layout, 1, {.geometry = {19, 2}, .large_flat_boards = true});
    CHECK(layout.flats[Floor::glass].size.x >= 17 * 20);
}
