#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace tlg {

/// What the player has achieved. It only ever grows.
struct Progress {
    std::vector<std::string> solved_exercises;

    bool has_solved(const std::string& id) const { return std::ranges::count(solved_exercises, id) > 0; }

    void solve(const std::string& id) {
        if (!has_solved(id)) {
            solved_exercises.push_back(id);
        }
    }

    friend bool operator==(const Progress&, const Progress&) = default;
};

} // namespace tlg
