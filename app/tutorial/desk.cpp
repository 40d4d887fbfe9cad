#include "tutorial/desk.hpp"

#include <algorithm>

namespace tlg {
namespace {

/// With no course if there is no such exercise.
std::pair<const Course*, std::size_t> find_exercise(std::string_view id) {
    for (const Course& course : courses()) {
        if (const auto found = std::ranges::find(course.exercises, id, &Exercise::id);
            found != course.exercises.end()) {
            return {&course, static_cast<std::size_t>(found - course.exercises.begin())};
        }
    }
    return {};
}

const Exercise* exercise_named(std::string_view id) {
    const auto [course, index] = find_exercise(id);
    return course != nullptr ? &course->exercises[index] : nullptr;
}

bool leaves_lesson(const Command& command) {
    using namespace command;
    return is_one_of<LeaveLesson, NewGame, SwitchSize, Open, Paste, PlayComputer, Quit>(command);
}

} // namespace

std::vector<Cue> Desk::apply(const Command& command) {
    if (const auto* start = std::get_if<command::StartLesson>(&command)) {
        if (const Exercise* exercise = exercise_named(start->id)) {
            lesson_.emplace(*exercise, game_.settings());
        }
        return {};
    }
    if (leaves_lesson(command)) {
        lesson_.reset();
    }
    if (!lesson_) {
        return game_.apply(command);
    }

    const bool over = lesson_->state() != Lesson::State::trying;
    if (std::holds_alternative<command::Undo>(command) && (over || !lesson_->exercise().is_game())) {
        lesson_.emplace(lesson_->exercise(), game_.settings());
        return {};
    }
    if (std::holds_alternative<command::ChangeSettings>(command)) {
        game_.apply(command);
    }
    auto cues = lesson_->apply(command);
    note_progress();
    return cues;
}

bool Desk::solved(const Exercise& exercise) const {
    return std::ranges::count(game_.settings().solved_exercises, exercise.id) > 0;
}

void Desk::note_progress() {
    if (lesson_ && lesson_->state() == Lesson::State::solved && !solved(lesson_->exercise())) {
        Settings settings = game_.settings();
        settings.solved_exercises.push_back(lesson_->exercise().id);
        lesson_->apply(command::ChangeSettings{settings});
        game_.apply(command::ChangeSettings{std::move(settings)});
        game_.keep_settings();
    }
}

std::pair<const Course*, std::size_t> place_of(const Exercise& exercise) {
    return find_exercise(exercise.id);
}

const Exercise* exercise_after(const Exercise& exercise) {
    const auto [course, index] = place_of(exercise);
    return course != nullptr && index + 1 < course->exercises.size() ? &course->exercises[index + 1]
                                                                     : exercise_named(exercise.record.detail("YN"));
}

} // namespace tlg
