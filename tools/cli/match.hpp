#pragma once

#include "cli/records.hpp"
#include "measure/contestant.hpp"
#include "sgf/record.hpp"

#include <array>

namespace tlg::cli {

struct MatchOptions {
    /// The first is Yin in the odd games.
    std::array<std::string, 2> contestants;
    Geometry geometry;
    /// The usual one for the handicap, if there is none.
    std::optional<double> komi;
    int handicap = 0;
    int captures_to_win = 0;
    int games = 20;
    /// How many games are played at once.
    int jobs = 1;
    Conditions conditions;
    /// A folder for the games, or empty.
    std::string records;
    /// A built-in player that would resign plays on, and another program passes.
    bool no_resigning = false;
    bool as_json = false;
};

/// Tells of each game on standard error, and of the whole on standard output. It fails if any game was forfeited.
Outcome match(const MatchOptions& options);

} // namespace tlg::cli
