#pragma once

#include "profile/progress.hpp"
#include "tsumego/puzzle.hpp"

#include <span>

/// What a player's attempts at puzzles add up to, and which puzzle comes next. Times are in seconds since 1970.
namespace tlg {

/// On the scale of the puzzles' difficulty. Only the first attempt at each of the built-in puzzles counts.
int puzzle_rating(const Progress& progress);

/// How many of the built-in puzzles have been solved with no wrong move and no hint, at the first attempt or later.
/// Those that have since been taken out of the list still count.
int puzzles_solved(const Progress& progress, std::optional<tsumego::Theme> theme = std::nullopt);
/// Those, and the ones that are still to be solved.
int puzzles_in_all(const Progress& progress, std::optional<tsumego::Theme> theme = std::nullopt);

/// Whether today's puzzle has been solved today, with no wrong move and no hint.
bool has_done_daily(const Progress& progress, std::int64_t now);

/// The failed puzzles and the player's own mistakes whose time has come, with the one that has waited longest first.
std::vector<std::string> puzzles_due(const Progress& progress, std::int64_t now);

/// The id of the puzzle to set next. Those that are due take turns with new ones a little below the player's rating.
/// One that has been `skipped` is set only if there is no other.
std::string next_puzzle(const Progress& progress, std::int64_t now, std::optional<tsumego::Theme> theme = std::nullopt,
                        std::span<const std::string> skipped = {});

} // namespace tlg
