#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace tlg {

/// The first try at a puzzle since it was last set.
struct PuzzleAttempt {
    std::string puzzle;
    /// In seconds since 1970.
    std::int64_t when = 0;
    int difficulty = 0;
    /// The puzzle was solved with no wrong move and no hint.
    bool solved = false;

    friend auto operator<=>(const PuzzleAttempt&, const PuzzleAttempt&) = default;
};

/// A mistake from one of the player's reviewed games, kept to come back as a puzzle.
struct OwnMistake {
    /// What its attempts name it by. The same position always has the same one.
    std::string id;
    std::int64_t when = 0;
    /// A record of the position, with the move played and the better one.
    std::string sgf;

    friend auto operator<=>(const OwnMistake&, const OwnMistake&) = default;
};

enum class Outcome : std::uint8_t { lost, drawn, won };

/// A game against the computer, as it first ended.
struct FinishedGame {
    /// The id of the game's Contest.
    std::string id{};
    std::int64_t when = 0;
    /// The opponent's, or 0 in an even game.
    int level = 0;
    int opponent_rating = 0;
    int size = 0;
    Outcome outcome = Outcome::lost;
    bool helped = false;
    /// It had a handicap, or another komi than the usual one.
    bool odds = false;

    bool is_rated() const { return !helped && !odds; }

    friend bool operator==(const FinishedGame&, const FinishedGame&) = default;
};

/// Where the player left the lessons.
struct LessonBookmark {
    std::int64_t when = 0;
    /// Empty if there is nothing to go back to.
    std::string exercise;

    friend auto operator<=>(const LessonBookmark&, const LessonBookmark&) = default;
};

/// What the player has achieved. It only ever grows.
struct Progress {
    /// The end of the year 9999.
    static constexpr std::int64_t latest_time = 253'402'300'799;

    std::vector<std::string> solved_exercises;
    /// These three are in the order of time.
    std::vector<PuzzleAttempt> puzzle_attempts;
    std::vector<OwnMistake> own_mistakes;
    std::vector<FinishedGame> games;
    LessonBookmark lesson;

    bool has_solved(const std::string& id) const { return std::ranges::count(solved_exercises, id) > 0; }

    void solve(const std::string& id) {
        if (!has_solved(id)) {
            solved_exercises.push_back(id);
        }
    }

    /// The new place wins over the old in any merge, even if the clock has been put back.
    void leave_lessons_at(const std::string& exercise, std::int64_t now) {
        if (exercise != lesson.exercise) {
            lesson = {std::max(now, lesson.when + 1), exercise};
        }
    }

    /// The `when` of a new entry: `now`, or if the clock has been put back, just after the latest entry.
    std::int64_t time_of_entry(std::int64_t now) const;

    /// Adds what `other` has and this lacks. Doing so again changes nothing.
    void merge(const Progress& other);

    friend bool operator==(const Progress&, const Progress&) = default;
};

} // namespace tlg
