#pragma once

#include "profile/progress.hpp"
#include "sgf/record.hpp"
#include "solver/goal.hpp"

#include <tl/expected.hpp>

#include <string>
#include <vector>

namespace tlg {

/// How a lesson is shown.
struct Staging {
    enum class Liberties : std::uint8_t { unlit, lit, lit_after_a_move };
    enum class Land : std::uint8_t { plain, shaded, shaded_and_counted };

    /// Whether the marked stones' liberties are lit.
    Liberties liberties = Liberties::unlit;
    Land land = Land::plain;
};

/// One game tree of assets/lessons/. Its texts are English. docs/developing/exercises.md has the format.
struct Lesson {
    enum class Task : std::uint8_t {
        /// Reach `goal`, or prevent it.
        solve,
        /// Play the moves of the tree.
        follow,
        /// Put a stone on one of `places()`.
        place,
        /// Try a move that the rules refuse.
        attempt,
        inspect,
        orbit,
        /// Pass, and accept a count in which the marked stones are dead.
        count,
        game,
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
    Staging staging{};

    /// The lit points, or else all of `floor`, or else the whole board.
    Bitboard places() const;
    /// Where `move` leads from `node` of the record, and its main line's move there. None off the tree.
    std::optional<NodeId> child_with(std::optional<NodeId> node, Move move) const;
    std::optional<Move> main_move(std::optional<NodeId> node) const;
    /// It is played as any game is, with the score in view.
    bool is_game() const { return task >= Task::count; }
    /// The computer plays the other side, and no single move is wrong.
    bool is_contest() const { return task == Task::game; }
    bool is_capture_game() const { return record.captures_to_win() > 0; }
};

/// One file of assets/lessons/.
struct Course {
    std::string title;
    std::vector<Lesson> lessons;
};

/// Fails with the reason, which is for whoever wrote the file. Any warning from the reader is a failure.
tl::expected<Course, std::string> read_course(std::string_view sgf);

/// The built-in ones, in the order of their files' names.
const std::vector<Course>& courses();

/// The course that has the lesson, and its place there from 0. The course is null if there is no such lesson.
std::pair<const Course*, std::size_t> place_of(std::string_view id);
/// Null if there is none.
const Lesson* lesson_named(std::string_view id);
/// The one that follows it: in its course, or at the start of the next that it leads to. Null after the last.
const Lesson* lesson_after(const Lesson& lesson);
/// The one that it follows, or null.
const Lesson* lesson_before(const Lesson& lesson);

/// Of the lessons that lead on from `first`, the id of the one that was left, or else of the first that is unsolved.
std::string step_to_take_up(std::string_view first, const Progress& progress);

inline constexpr std::string_view first_for_beginners = "stones";
inline constexpr std::string_view first_for_go_players = "two-boards";

} // namespace tlg
