#pragma once

#include "sgf/problem.hpp"
#include "sgf/record.hpp"

/// Repairs to the shape of a record, which need no replay of its moves.
namespace tlg {

/// Whether a property's value is text that people write, in which a bracket may have been left unescaped.
bool holds_free_text(std::string_view property);

/// Brings to the root the names, komi, result and so on that stand later on the main line.
void gather_details(Tree& tree);

/// Makes a node valid FF[4]: the values of a text that came in several are joined, and empty lists are dropped.
void tidy_values(Properties& node);

/// "GIB", "NGF" or "UGF", if `text` looks like a record in that server's format.
std::optional<std::string_view> foreign_format_of(std::string_view text);

} // namespace tlg
