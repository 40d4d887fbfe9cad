#pragma once

#include "record/tree.hpp"

/// The place where a record was left, kept in the root's YP: a depth, and the turns off the main line on the way.
namespace tlg {

std::vector<std::string> bookmark_of(const Tree& tree, NodeId node);

/// Follows `bookmark` as far as the tree allows. With no bookmark, that is the end of the main line.
NodeId follow_bookmark(const Tree& tree, const std::vector<std::string>& bookmark);

} // namespace tlg
