#pragma once

#include "tsumego/puzzle.hpp"

#include <cstdint>
#include <vector>

/// The puzzles of assets/puzzles/, which are built into the program.
namespace tlg {

const std::vector<tsumego::Puzzle>& all_puzzles();

/// The theme of a puzzle of this release or an earlier one. None if there never was such a puzzle.
std::optional<tsumego::Theme> theme_of_puzzle(std::string_view id);

/// Null if there is none.
const tsumego::Puzzle* puzzle_named(std::string_view id);

/// The days from the start of 1970 to the player's own date at `time`, which is in seconds since then.
std::int64_t day_of(std::int64_t time);

/// The same for everyone who has the same date.
const tsumego::Puzzle& daily_puzzle(std::int64_t now);

} // namespace tlg
