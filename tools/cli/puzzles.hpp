#pragma once

#include "cli/records.hpp"

#include <cstdint>

namespace tlg::cli {

struct MineOptions {
    std::string out;
    int games = 1000;
    int quota = 30;
    /// Their codes. With none, all of them.
    std::vector<std::string> themes;
    std::uint64_t seed = 1;
};

/// Adds to the file, which is written after each game that gave a puzzle.
Outcome mine(const MineOptions& options);

std::vector<std::string> theme_codes();

struct ProveOptions {
    std::string file;
    /// How many puzzles to prove. 0 is all of them.
    std::size_t sample = 0;
    std::uint64_t seed = 1;
    int threads = 1;
};

Outcome prove(const ProveOptions& options);

struct GradeOptions {
    std::string file;
    int threads = 1;
};

/// Measures each puzzle's difficulty afresh, and writes the file again. Its puzzles must be sound.
Outcome grade(const GradeOptions& options);

} // namespace tlg::cli
