#pragma once

#include "exercises/lesson.hpp"
#include "sgf/reason.hpp"
#include "tsumego/puzzle.hpp"

namespace tlg {

/// Where the idea behind a reason is taught: in a lesson, or by the puzzles of a theme, or nowhere.
struct Topic {
    const Lesson* lesson = nullptr;
    std::optional<tsumego::Theme> theme{};
};

Topic topic_of(Reason::Kind kind);

} // namespace tlg
