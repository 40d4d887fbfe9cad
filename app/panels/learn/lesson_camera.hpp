#pragma once

#include "exercises/lesson.hpp"
#include "scene/camera_controller.hpp"

namespace tlg {

/// Gives each exercise the view that it asks for, and the player their own back afterwards.
class LessonCamera {
public:
    /// `lesson` is the one in view, or null.
    void follow(const Lesson* lesson, CameraController& camera);

private:
    const Lesson* shown_ = nullptr;
    Pose players_own_;
};

} // namespace tlg
