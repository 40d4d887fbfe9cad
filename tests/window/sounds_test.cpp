#include "support/catch.hpp"
#include "ui/sounds.hpp"

#include <algorithm>

using namespace tlg;

TEST_CASE("each sound can be heard, does not clip, and dies away") {
    const auto samples =
        synthesise(std::array{GENERATE(Cue::stone_on_wood, Cue::stone_on_glass, Cue::capture, Cue::time_warning)});
    CHECK(std::ranges::max(samples) > 0.05F);
    CHECK(std::ranges::max(samples) < 0.8F);
    CHECK(std::abs(samples.back()) < 0.001F);
}
