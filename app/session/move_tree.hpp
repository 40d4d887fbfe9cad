#pragma once

#include "sgf/tree.hpp"

namespace tlg {

/// Where a node is drawn in the tree of variations.
struct TreeNode {
    NodeId node = NodeId::root;
    int row = 0;
    int parents_row = 0;

    friend bool operator==(const TreeNode&, const TreeNode&) = default;
};

/// A column for each depth, top to bottom. The main line is row 0. A variation keeps to one row, the highest on which
/// neither it nor the line down from its fork crosses another.
std::vector<std::vector<TreeNode>> lay_out_tree(const Tree& tree);

} // namespace tlg
