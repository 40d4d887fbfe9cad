#pragma once

#include "tsumego/puzzle.hpp"

#include <cstdint>
#include <vector>

/// The puzzles of assets/puzzles/, which are built into the program.
namespace tlg {

inline constexpr std::int64_t seconds_in_a_day = 86'400;

const std::vector<tsumego::Puzzle>& all_puzzles();

/// The theme of a puzzle of this release or an earlier one. None if there never was such a puzzle.
std::optional<tsumego::Theme> theme_of_puzzle(std::string_view id);

/// Null if there is none.
const tsumego::Puzzle* puzzle_named(std::string_view id);

/// The same for everyone, from one midnight in Greenwich to the next. `now` is in seconds since 1970.
const tsumego::Puzzle& daily_puzzle(std::int64_t now);

} // namespace tlg
