#pragma once

#include "exercises/lesson.hpp"

namespace tlg {

inline std::vector<const Lesson*> all_lessons() {
    std::vector<const Lesson*> all;
    for (const Course& course : courses()) {
        for (const Lesson& exercise : course.lessons) {
            all.push_back(&exercise);
        }
    }
    return all;
}

} // namespace tlg
