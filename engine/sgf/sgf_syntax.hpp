#pragma once

#include "sgf/problem.hpp"
#include "sgf/tree.hpp"

#include <tl/expected.hpp>

/// SGF as brackets and semicolons, with no idea of what a property means.
namespace tlg {

/// Every game tree in `text`, which is UTF-8.
tl::expected<std::vector<Tree>, Problem> parse_sgf(std::string_view text, Warnings& warnings);

std::string write_sgf(const Tree& tree);

/// Writes `root` in place of the tree's own.
std::string write_sgf(const Tree& tree, const Properties& root);

} // namespace tlg
