// What the views are told to show.
#include "scene/marks.hpp"
#include "scene/motion.hpp"
#include "scene/picking.hpp"
#include "session/inspection_words.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

using namespace tlg;

TEST_CASE("a point has one mark, and nothing hides a number") {
    const Point point = "C3:1"_pt;
    BoardScene scene;
    scene.stones[Side::yin] = scene.named = scene.in_atari = scene.markup.triangles = scene.dead = Bitboard{point};
    scene.last_move = point;
    scene.markup.labels = {{point, "12"}};
    const auto marks = marks_on(Floor::wood, scene);
    REQUIRE(marks.size() == 1);
    CHECK(marks.front().text == "12");
}

TEST_CASE("the marks of a count are as many as its points of territory") {
    Table table;
    table.app.apply(command::Paste{data_file("reports/dead-with-one-eye.sgf")});
    finish_thinking(table.app);
    const Score score = table.game().score();
    const auto marks = marks_on(Floor::wood, table.app.mode().scene({}));
    REQUIRE(table.game().dead().any());
    CHECK(std::ranges::count(marks, PointMark::Kind::territory, &PointMark::kind) ==
          (score.territory[Side::yin] | score.territory[Side::yang]).count());
}

TEST_CASE("a stack or a join shows its link for a moment, and no other move does") {
    Table table{"C3:1 J9:1 E3:1 J8:2"};
    const auto flash_of = [&](std::string_view move) {
        const BoardScene before = scene_of(table.session(), {});
        type_all(table.app, move);
        Flash flash;
        flash.notice_change(before, scene_of(table.session(), {}));
        return flash;
    };
    CHECK(flash_of("C3:2").stones == "C3:1 C3:2"_pts);
    CHECK(!flash_of("H9:1").active());
    Flash join = flash_of("D3:1");
    CHECK(join.stones == "C3:1 C3:2 D3:1 E3:1"_pts);
    join.advance(2);
    CHECK(!join.active());
}

TEST_CASE("in the closed view a click takes the stone that is seen") {
    const vec2 size{700, 640};
    const Camera camera = Camera::orbiting({9, 2}, {.yaw = 0, .pitch = 67, .gap = 0}, size, {{0, 0}, size});
    const vec2 pixel = camera.project(camera.furniture().stone_centre("E5:2"_pt));
    CHECK(pick(camera, "E5:1 E5:2"_pts, {Floor::wood}, pixel) == "E5:2"_pt);
    CHECK(pick(camera, "E5:1"_pts, {Floor::glass, true}, pixel) == "E5:1"_pt);
    CHECK(pick(camera, "E5:1"_pts, {Floor::glass}, pixel) == "E5:2"_pt);
}

TEST_CASE("in the usual view the glass hides no stone of the wood") {
    const Geometry geometry{GENERATE(5, 7, 9, 13, 19), 2};
    const vec2 size{700, 640};
    const Camera camera = Camera::orbiting(geometry, {}, size, {{0, 0}, size});
    const Furniture& furniture = camera.furniture();
    for (const Point point : geometry.points().on(Floor::wood)) {
        const vec3 top = furniture.stone_centre(point) + upward * stone_height;
        const float pane = furniture.gap - furniture.glass_thickness();
        REQUIRE(mix(top, camera.eye(), (pane - top.y) / (camera.eye().y - top.y)).z > furniture.half_width());
    }
}

TEST_CASE("an eye needs a lid, and a space that a lone stone helps to close is none") {
    const Board board = from_diagram(R"(
        . . . . .   . . . . .
        X X . . .   X X . . .
        . X . . O   X X . . .
        X X X X .   X X X . .
        . X . X .   . X . . .)")
                            .board();
    CHECK(inspection_of(board, "B2:1"_pt).eyes == "A3:1 A1:1 A1:2"_pts);

    const Board diagonal = from_diagram(R"(
        . . . . O
        . . . . .
        . . . . .
        X X . . .
        . O X . .)")
                               .board();
    CHECK(inspection_of(diagonal, "A2"_pt).eyes.none());
    CHECK(inspection_of(diagonal, "A2"_pt, "B1"_pts).eyes.none());
}

TEST_CASE("a stack alone holds a group together only if no other link joins its parts") {
    Table table{"A1:1 J9:1 B1:1 J8:1 B1:2 J7:1 B2:2 J6:1"};
    CHECK(inspection_in(table.session(), "A1:1"_pt).sole_stacks == "B1:1 B1:2"_pts);
    CHECK(outlook_of(table.session(), "A1:1"_pt) ==
          "It has no eye of its own. The stack at B1 alone holds it together.");
    type_all(table.app, "A1:2");
    CHECK(inspection_in(table.session(), "A1:1"_pt).sole_stacks.none());
}
