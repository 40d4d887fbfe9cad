#pragma once

#include "record/record.hpp"
#include "tutorial/goal.hpp"

#include <tl/expected.hpp>

#include <string>
#include <vector>

namespace tlg {

/// One game tree of assets/lessons/. Its texts are English. docs/lessons.md has the format.
struct Exercise {
    enum class Task : std::uint8_t {
        /// Reach `goal`, or prevent it.
        solve,
        /// Play the moves of the tree.
        follow,
        /// Put a stone anywhere, on `floor` if there is one.
        place,
        /// Try a move that the rules refuse.
        attempt,
        inspect,
        orbit,
        /// Pass, and accept the count.
        count,
        first_capture,
        whole_game,
    };

    std::string id;
    std::string title;
    std::string text;
    std::string hint;
    /// What is said on success, and on a wrong move.
    std::string praise;
    std::string correction;

    Record record;
    Side learner = Side::yin;
    Task task = Task::follow;
    Goal goal{};
    std::optional<Floor> floor{};

    /// It is played as any game is, with the score in view.
    bool is_game() const { return task >= Task::count; }
};

/// One file of assets/lessons/.
struct Course {
    std::string title;
    std::vector<Exercise> exercises;
};

/// Fails with the reason, which is for whoever wrote the file. Any warning from the reader is a failure.
tl::expected<Course, std::string> read_course(std::string_view sgf);

/// The built-in ones, in the order of their files' names.
const std::vector<Course>& courses();

/// The course that has the exercise, and its place there from 0. The course is null if there is no such exercise.
std::pair<const Course*, std::size_t> place_of(std::string_view id);
/// Null if there is none.
const Exercise* exercise_named(std::string_view id);
/// The one that follows it: in its course, or at the start of the next that it leads to. Null after the last.
const Exercise* exercise_after(const Exercise& exercise);

inline constexpr std::string_view first_for_beginners = "stones";
inline constexpr std::string_view first_for_go_players = "two-boards";

} // namespace tlg
