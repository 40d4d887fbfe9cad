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
                CHECK(missed(camera, [&](Floor floor, vec2 pixel) { return pick(camera, {}, floor, pixel); }) ==
                      Bitboard{});
            }
        }
    }
}

TEST_CASE("in the open view every point can be clicked, whichever floor is active") {
    const Geometry geometry{GENERATE(9, 13, 19), 2};
    const Camera camera = camera_for(geometry, {.yaw = GENERATE(0.F, 20.F, 45.F, 90.F)}, {660, 640});
    CHECK(missed(camera, [&](Floor floor, vec2 pixel) { return pick(camera, {}, other(floor), pixel); }) == Bitboard{});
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
    CHECK(on_stone.lit == "D5:1 E5:1"_pts);
    CHECK(on_stone.liberties == "E5:2"_pts);
    CHECK(scene_of(table.session(), "E5:2"_pt).lit == "D5:1 E5:1"_pts);

    table.app.apply(command::Pass{});
    const BoardScene before = scene_of(table.session(), "E5:2"_pt);
    CHECK(before.ghost == Ghost{"E5:2"_pt, Side::yin});
    CHECK(before.doomed == "D5:1 E5:1"_pts);

    type_all(table.app, "E5:2");
    const BoardScene after = scene_of(table.session(), "D5:1"_pt);
    CHECK(after.just_captured[Side::yang] == "D5:1 E5:1"_pts);
    Motion motion;
    motion.notice_change(before, after);
    CHECK(motion.settling == "E5:2"_pts);
    CHECK(motion.leaving[Side::yang] == "D5:1 E5:1"_pts);
    motion.advance(1);
    CHECK_FALSE(motion.active());
}

TEST_CASE("a ko ban is marked, and a pinned group stays lit") {
    Table table{"A2:1 A2:2 B1:1 B1:2 J9:1 A1:1 A1:2"};
    table.app.apply(command::Inspect{"J9:1"_pt});
    const BoardScene scene = scene_of(table.session(), "A1:1"_pt);
    CHECK(scene.ko_bans == "A1:1"_pts);
    CHECK_FALSE(scene.ghost->legal);
    CHECK(scene.inspecting);
    CHECK(scene.lit == "J9:1"_pts);
}
