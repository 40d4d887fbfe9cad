// What comes and goes during a game leaves the boards and the current move where they are.
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"
#include "window/driver.hpp"

#include <fmt/format.h>

using namespace tlg;

namespace {

bool shows_current_move(const Driver& player) {
    const Item* row = player.find(fmt::format("move/{}", static_cast<unsigned>(player.game().node())));
    return row != nullptr && row->rect.origin.y >= row->clip.origin.y && row->rect.end().y <= row->clip.end().y;
}

} // namespace

TEST_CASE("the estimate, a comment, the count, the result and the review move no board and hide no move") {
    TestDisplay display{GENERATE(glm::ivec2{roomy_layout}, glm::ivec2{1280, 800})};
    Driver player{display};
    player.paste("(;GM[1002]SZ[5];YB[cc1];YW[];YB[cc2];YW[];YB[bb1];YW[];YB[bb2];YW[];YB[dd1];YW[];YB[dd2];YW[];YB[bd1]"
                 ";YW[];YB[bd2]"
                 ";YW[];YB[db1];YW[];YB[db2]C[A comment\nof\nseveral\nlines.])");
    if (GENERATE(false, true)) {
        player.use("large-flat-boards");
    }
    const auto boards = [&] { return std::pair{player.output().stage.frame, player.output().flats[Floor::wood].area}; };
    const auto before = boards();
    for (const char* id : {"back", "estimate", "forward", "pass", "pass", "accept-count", "accept-count", "review"}) {
        CAPTURE(id);
        player.use(id);
        player.finish_thinking();
        CHECK(boards() == before);
        CHECK(shows_current_move(player));
    }
}

TEST_CASE("a click that leaves an inspection plays no stone") {
    TestDisplay display;
    Driver player{display};
    player.play("E5:1 C3:2");
    const auto leave = GENERATE(values<std::function<void(Driver&)>>({
        [](Driver& it) { it.click("G7:1"_pt); },
        [](Driver& it) { it.click("board/3d"); },
        [](Driver& it) { it.click("card/inspect"); },
    }));
    player.click("inspect");
    REQUIRE(player.read("inspected").starts_with("C3:2 · Yang’s"));
    player.click("E5:1"_pt);
    REQUIRE(player.read("inspected").starts_with("E5:1 · Yin’s"));
    leave(player);
    CHECK(!player.session().focus().pinned);
    CHECK(player.game().board().stones() == "E5:1 C3:2"_pts);
}

TEST_CASE("a result calls the players by their names") {
    TestDisplay display;
    Driver player{display};
    player.paste("(;GM[1002]SZ[9]PB[Bada]PW[Sol]RE[W+3.5];YB[aa1])");
    CHECK(player.read("verdict") == "Sol won by 3.5");
    player.paste("(;GM[1002]SZ[9]YC[W:2]RE[W+R];YB[aa1])");
    CHECK(player.read("verdict") == "Rabbit won");
}
