// The lessons' panel, list and camera.
#include "support/catch.hpp"
#include "window/driver.hpp"

using namespace tlg;

namespace {

struct Pupil {
    Pupil() { player.use("new-to-go"); }

    std::string step() const { return player.app().lesson() != nullptr ? player.app().lesson()->id : ""; }

    void start(const std::string& id) {
        player.use("lessons");
        player.click("exercise/" + id);
    }

    TestDisplay display;
    Driver player{display};
};

} // namespace

TEST_CASE_METHOD(Pupil, "a double click on Next goes on by one lesson, and the arrows go on and back") {
    CHECK(!player.is_enabled("lesson/back"));
    player.play("D4");
    player.click("lesson/next");
    player.click_again();
    CHECK(step() == "liberties");
    player.click("lesson/skip");
    CHECK(step() == "capture");
    player.click("lesson/back");
    CHECK(step() == "liberties");
}

TEST_CASE_METHOD(Pupil, "the list names each lesson") {
    player.use("lessons");
    CHECK(std::ranges::count(player.items(), "False eyes", &Item::text) == 1);
    player.click("exercise/false-eye");
    CHECK(player.read("lesson/title") == "False eyes");
}

TEST_CASE_METHOD(Pupil, "each lesson sets its own camera, and the player's comes back") {
    player.click("lesson/leave");
    player.use("side-view");
    const Pose own = player.camera();

    start("orbit");
    CHECK(player.camera() == Pose{});
    CHECK(player.app().exercise()->state() == ExerciseMode::State::trying);
    player.use("top-view");
    start("upright-ko");
    CHECK(player.camera() == Pose{});
    player.click("lesson/leave");
    CHECK(player.camera() == own);
}

TEST_CASE_METHOD(Pupil, "a course is taken up where it was left, and another starts at its own first unsolved lesson") {
    player.play("D4");
    player.click("lesson/next");
    player.click("lesson/skip");
    player.click("lesson/leave");
    player.use("new-to-go");
    CHECK(step() == "capture");
    player.use("know-go");
    CHECK(step() == first_for_go_players);
    player.use("new-to-go");
    CHECK(step() == "liberties");
}
