#include "scene/camera_controller.hpp"
#include "scene/motion.hpp"
#include "scene/picking.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/table.hpp"

using namespace tlg;

namespace {

Camera camera_for(Geometry geometry, const Pose& pose, vec2 size) {
    return Camera::orbiting(geometry, pose, size, Rect{vec2{0}, size}.inset(vec2{20}));
}

/// The points that do not come back from their own pixel.
template <class Pick>
Bitboard missed(const Camera& camera, Pick pick_at) {
    Bitboard points;
    for (const Point point : camera.furniture().geometry.points()) {
        if (pick_at(point.floor(), floor(camera.project(camera.furniture().place_of(point))) + 0.5F) != point) {
            points.insert(point);
        }
    }
    return points;
}

bool in_view(const Camera& camera, Point point) {
    const vec2 pixel = camera.project(camera.furniture().place_of(point));
    return pixel == clamp(pixel, vec2{0}, camera.size());
}

} // namespace

TEST_CASE("every point projects and picks back to itself") {
    const Geometry geometry{GENERATE(2, 9, 13, 19), GENERATE(1, 2)};
    const float scale = GENERATE(1.F, 1.25F, 1.5F, 2.F);
    CAPTURE(geometry.size, geometry.floors, scale);

    for (const bool coordinates : {false, true}) {
        const Camera flat = Camera::flat(geometry, coordinates, round(vec2{260 * scale}));
        CHECK(missed(flat, [&](Floor floor, vec2 pixel) { return pick_on(floor, flat, {}, pixel); }) == Bitboard{});
    }
    for (const float yaw : {0.F, 45.F, 130.F, -100.F}) {
        for (const float pitch : {Pose::min_pitch, Pose{}.pitch, 60.F, Pose::max_pitch}) {
            for (const float gap : {0.F, 0.5F, 1.F}) {
                CAPTURE(yaw, pitch, gap);
                const Camera camera = camera_for(geometry, {.yaw = yaw, .pitch = pitch, .gap = gap}, vec2{700} * scale);
                CHECK(missed(camera, [&](Floor floor, vec2 pixel) { return pick(camera, {}, {floor}, pixel); }) ==
                      Bitboard{});
            }
        }
    }
}

TEST_CASE("in the open view every point can be clicked, whichever floor is active") {
    const Geometry geometry{GENERATE(9, 13, 19), 2};
    const Camera camera = camera_for(geometry, {.yaw = GENERATE(0.F, 20.F, 45.F, 90.F)}, {660, 640});
    CHECK(missed(camera, [&](Floor floor, vec2 pixel) { return pick(camera, {}, {other(floor)}, pixel); }) ==
          Bitboard{});
}

TEST_CASE("the camera frames the board in every shape of window") {
    const Geometry geometry{GENERATE(9, 19), 2};
    const vec2 size = GENERATE(vec2{400, 900}, vec2{3000, 500}, vec2{700, 700});
    CameraController controller;
    controller.show(GENERATE(NamedView::open, NamedView::closed, NamedView::top, NamedView::side));
    const Camera camera = camera_for(geometry, controller.goal(), size);
    for (const Point point : geometry.points()) {
        REQUIRE(in_view(camera, point));
    }
}

TEST_CASE("the camera cannot get lost") {
    std::mt19937 random{3};
    const auto any = [&] { return static_cast<float>(below(201, random) - 100) / 100; };
    const Geometry geometry{9, 2};
    CameraController controller;
    for (int step = 0; step < 3000; ++step) {
        controller.drag({400 * any(), 60 * any()});
        controller.pan({3 * any(), 3 * any()});
        controller.zoom(std::pow(3.F, any()), {any(), any()});
        controller.set_gap(2 * any());
        const Camera camera = camera_for(geometry, controller.goal(), {700, 640});
        bool seen = false;
        for (const Point point : geometry.points()) {
            seen = seen || in_view(camera, point);
        }
        CAPTURE(controller.goal().yaw, controller.goal().pitch, controller.goal().zoom, controller.goal().pan.x,
                controller.goal().pan.y);
        REQUIRE(seen);
    }
}

TEST_CASE("a glide comes to rest") {
    CameraController controller;
    controller.show(NamedView::top);
    controller.advance(0.05F);
    CHECK(controller.gliding());
    controller.advance(1);
    CHECK_FALSE(controller.gliding());
    CHECK(controller.view() == NamedView::top);
}

TEST_CASE("pointing lights a group and its liberties, and a ghost shows what it would do") {
    Table table{signature_moves};
    const BoardScene on_stone = scene_of(table.session(), "D5:1"_pt);
    CHECK(on_stone.pointing.lit == "D5:1 E5:1"_pts);
    CHECK(on_stone.pointing.liberties == "E5:2"_pts);
    CHECK(scene_of(table.session(), "E5:2"_pt).pointing.lit == "D5:1 E5:1 E5:2"_pts);

    table.app.apply(command::Pass{});
    const BoardScene before = scene_of(table.session(), "E5:2"_pt);
    CHECK(before.pointing.ghost == Ghost{"E5:2"_pt, Side::yin});
    CHECK(before.pointing.doomed == "D5:1 E5:1"_pts);

    type_all(table.app, "E5:2");
    const BoardScene after = scene_of(table.session(), "D5:1"_pt);
    CHECK(after.just_captured[Side::yang] == "D5:1 E5:1"_pts);
    Motion motion;
    motion.notice_change(before, after);
    CHECK(motion.act == Motion::Act::capture);
    CHECK(motion.leaving[Side::yang] == "D5:1 E5:1"_pts);
    motion.advance(1);
    CHECK_FALSE(motion.active());
}

TEST_CASE("a ko ban is marked, and a ghost there is refused") {
    const Table table{"A2:1 A2:2 B1:1 B1:2 J9:1 A1:1 A1:2"};
    const BoardScene scene = scene_of(table.session(), "A1:1"_pt);
    CHECK(scene.ko_bans == "A1:1"_pts);
    CHECK(scene.pointing.ghost == Ghost{"A1:1"_pt, Side::yang, false});
}

TEST_CASE("the end of a game is acted out, and browsing to it is not") {
    Table table{"E5:1 D4:1"};
    const BoardScene playing = scene_of(table.session(), {});
    table.app.apply(command::Resign{table.session().id(), Side::yin});
    const BoardScene over = scene_of(table.session(), {});
    Motion motion;
    motion.notice_change(playing, over);
    CHECK(motion.act == Motion::Act::ending);

    table.app.apply(command::Step{-9});
    motion.notice_change(scene_of(table.session(), {}), over);
    CHECK_FALSE(motion.active());
}

TEST_CASE("in the closed view each glass stone is twice as near to its twin as to any other wooden point") {
    const Geometry geometry{GENERATE(range(min_size, max_size + 1)), 2};
    CameraController controller;
    controller.show(GENERATE(NamedView::closed, NamedView::top));
    controller.drag({GENERATE(0.F, 45.F, 160.F), 0});
    const Camera camera = camera_for(geometry, controller.goal(), {700, 640});
    const Furniture& furniture = camera.furniture();
    CHECK(furniture.stone_size(Floor::glass) < 0.7F);
    for (const Point point : geometry.points().on(Floor::glass)) {
        const vec2 drawn = camera.project(furniture.stone_centre(point));
        float nearest_other = 1e9;
        for (const Point below : geometry.points().on(Floor::wood) - Bitboard{point.twin()}) {
            nearest_other = std::min(nearest_other, distance(drawn, camera.project(furniture.place_of(below))));
        }
        CAPTURE(geometry.size, point.column(), point.row());
        REQUIRE(2 * distance(drawn, camera.project(furniture.place_of(point.twin()))) <= nearest_other);
    }
}

TEST_CASE("an inspection fills the view from every side, and gives the old view back") {
    const Geometry geometry{19, 2};
    const Bitboard points = GENERATE("A1:1 A1:2 B1:1 A2:1"_pts, "K10:1 K10:2 L10:2 M10:2 N10:2 N11:2 N12:2"_pts);
    CameraController controller{{.yaw = 10, .pitch = 50, .zoom = 2}};
    const Pose before = controller.goal();
    controller.inspect(points);
    controller.drag({GENERATE(0.F, 70.F, 200.F), GENERATE(-200.F, -38.F, 0.F, 200.F)});
    const Camera camera = camera_for(geometry, controller.goal(), {700, 640});
    for (const Point point : points) {
        CHECK(in_view(camera, point));
    }
    const Pose& pose = controller.goal();
    const vec3 middle = camera.furniture().place_of("A1:1"_pt) + vec3{pose.anchor.x, 0.5F, -pose.anchor.y};
    CHECK(2 * length(pose.reach) * camera.pixels_per_unit(middle) > 440);

    controller.inspect({});
    controller.arrive();
    CHECK(camera_for(geometry, controller.pose(), {700, 640}) == camera_for(geometry, before, {700, 640}));
}

TEST_CASE("space that is walled in on one floor shows where it leaks on the other") {
    const std::string wall = "A3:1 J9:1 B2:1 J9:2 B1:1 H9:1 ";
    const Table open{wall + "A3:2 H9:2 B2:2"};
    for (const Point inside : "A1:1 A2:2"_pts) {
        const Enclosure leak = scene_of(open.session(), inside).pointing.leak.value();
        CHECK(leak.side == Side::yin);
        CHECK(leak.floor == Floor::wood);
        CHECK(leak.region == "A1:1 A2:1 A1:2 A2:2"_pts);
        CHECK(leak.ways_out == "B1:2"_pts);
    }
    CHECK_FALSE(scene_of(open.session(), "E5:1"_pt).pointing.leak);

    const Table sealed{wall + "A3:2 H9:2 B2:2 H8:2 C1:2"};
    CHECK_FALSE(scene_of(sealed.session(), "A1:1"_pt).pointing.leak);
    const Table entered{wall + "A3:2 B1:2 B2:2"};
    CHECK(scene_of(entered.session(), "A1:1"_pt).pointing.leak.value().ways_out == "B1:2"_pts);
}
