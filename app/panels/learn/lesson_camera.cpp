#include "panels/learn/lesson_camera.hpp"

namespace tlg {
namespace {

void glide_to(CameraController& camera, const Pose& pose) {
    camera.reset();
    camera.turn({pose.yaw - camera.goal().yaw, pose.pitch - camera.goal().pitch});
    camera.zoom(pose.zoom);
    camera.set_gap(pose.gap);
}

} // namespace

void LessonCamera::follow(const Lesson* lesson, CameraController& camera) {
    if (lesson == shown_) {
        return;
    }
    camera.inspect({});
    if (std::exchange(shown_, lesson) == nullptr) {
        players_own_ = camera.goal();
    }
    if (lesson == nullptr) {
        glide_to(camera, players_own_);
    } else {
        glide_to(camera, lesson->record.geometry.floors == 2 ? Pose{} : Pose{.yaw = 0, .pitch = 60});
    }
}

} // namespace tlg
