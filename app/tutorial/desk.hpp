#pragma once

#include "tutorial/lesson.hpp"

namespace tlg {

/// The game under way, and a lesson that may lie on top of it. Each command goes to whichever it is meant for.
class Desk {
public:
    explicit Desk(DataFolder folder) : game_{std::move(folder)} {}

    std::vector<Cue> apply(const Command& command);

    /// What is in view.
    const Session& shown() const { return lesson_ ? lesson_->session() : game_; }
    const Session& game() const { return game_; }
    const std::optional<Lesson>& lesson() const { return lesson_; }

    /// Whether it is waiting for Tick commands.
    bool ticking() const { return lesson_ ? lesson_->answering() : game_.clock_running(); }

    bool solved(const Exercise& exercise) const;
    void keep_settings() { game_.keep_settings(); }

private:
    void note_progress();

    Session game_;
    std::optional<Lesson> lesson_;
};

/// The course that has `exercise`, and its place there from 0.
std::pair<const Course*, std::size_t> place_of(const Exercise& exercise);

/// The one that follows it: in its course, or at the start of the next that it leads to. Null after the last.
const Exercise* exercise_after(const Exercise& exercise);

} // namespace tlg
