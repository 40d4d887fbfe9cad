#pragma once

#include "tsumego/puzzle.hpp"

#include <tl/expected.hpp>

#include <span>

/// A list of puzzles as text, one a line. docs/developing/exercises.md has the format.
namespace tlg::tsumego {

std::string write_puzzles(std::span<const Puzzle> puzzles);

/// Fails with the number of the first line that is no puzzle, counting from 1. It proves nothing.
tl::expected<std::vector<Puzzle>, int> read_puzzles(std::string_view text);

} // namespace tlg::tsumego
