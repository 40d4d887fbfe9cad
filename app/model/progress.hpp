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
    /// With no wrong move and no hint.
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

/// What the player has achieved. It only ever grows.
struct Progress {
    std::vector<std::string> solved_exercises;
    /// Both are in the order of time.
    std::vector<PuzzleAttempt> puzzle_attempts;
    std::vector<OwnMistake> own_mistakes;

    bool has_solved(const std::string& id) const { return std::ranges::count(solved_exercises, id) > 0; }

    void solve(const std::string& id) {
        if (!has_solved(id)) {
            solved_exercises.push_back(id);
        }
    }

    friend bool operator==(const Progress&, const Progress&) = default;
};

} // namespace tlg
