#pragma once

#include "exercises/lesson.hpp"
#include "profile/progress.hpp"
#include "scene/board_scene.hpp"
#include "session/session.hpp"

namespace tlg {

/// What is made of a try.
struct Ruling {
    /// An `unknown` move could not be judged, and counts neither way.
    enum class Kind : std::uint8_t { goes_on, solved, wrong, unknown };

    Kind kind = Kind::goes_on;
    /// What is played next on the board, starting with the other side.
    Sequence line{};
    /// If it goes on, a right move after that.
    std::optional<Point> next{};
    /// What the exercise needs to explain it: its own words, the solver's finding, or the review's.
    std::variant<std::string, tsumego::Ending, Attempt> grounds{};

    static Ruling of(const tsumego::Verdict& verdict);
};

/// A position, a goal and words: a lesson, a puzzle, or a mistake or a problem of the player's own. It keeps nothing of
/// an attempt, which is the ExerciseMode's.
class Exercise {
public:
    enum class Format : std::uint8_t {
        /// A refutation stays on the board until the player tries again. The first attempt is rated.
        puzzle,
        /// A wrong move is refuted, and then taken back unasked.
        lesson,
        /// The player passes, and accepts a count.
        count,
        /// A whole game against the computer, with a game's hints and undo.
        contest,
    };

    /// Nothing to say yet, a ruling, or the question whose answer will make one.
    using Judging = std::variant<std::monostate, Ruling, Request>;

    Exercise() = default;
    Exercise(const Exercise&) = delete;
    Exercise(Exercise&&) = delete;
    Exercise& operator=(const Exercise&) = delete;
    Exercise& operator=(Exercise&&) = delete;
    virtual ~Exercise() = default;

    virtual Format format() const = 0;
    virtual const std::string& id() const = 0;
    virtual std::string title() const = 0;
    virtual std::string task() const = 0;
    /// Null unless it is one of a course.
    virtual const Lesson* lesson() const { return nullptr; }
    /// From 0, for a problem that the player has opened. The progress has no note of those.
    virtual std::optional<std::size_t> place_in_file() const { return std::nullopt; }
    /// None if it is not rated.
    virtual std::optional<int> difficulty() const { return std::nullopt; }

    virtual Record start() const = 0;
    /// What is played before the player's first move, and a right one.
    virtual Ruling opening() const = 0;

    /// After each `command` of the player's, which may have `moved`.
    virtual Judging judge(const Session& session, const Command& command, bool moved) const = 0;
    /// From the answer to a request of judge().
    virtual Ruling ruling_in(const Reply& reply, const Game& game) const = 0;

    /// The idea of a solution, or what is wrong.
    virtual std::string explain(const Ruling& ruling, const Game& game) const = 0;
    /// What each request for a hint gets in turn. With the last, the `answer` is shown too.
    virtual std::vector<std::string> hints(std::optional<Point> answer, bool first_turn) const = 0;
    /// What there is to say while the player is trying. Mostly nothing.
    virtual std::string commentary(const Session& /*session*/) const { return {}; }
    /// Adds what its words speak of. `outcome` is null while the player is trying.
    virtual void decorate(BoardScene& scene, const Game& game, const Ruling* outcome) const = 0;
};

/// The one collection. Null if it has no such exercise.
std::unique_ptr<const Exercise> exercise_named(std::string_view id, const Progress& progress);

/// The moves that lead to the position on the board.
std::vector<Move> moves_so_far(const Game& game);

} // namespace tlg
