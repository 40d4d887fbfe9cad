#pragma once

#include "sgf/tree.hpp"

namespace tlg {

/// Where a node is drawn in the tree of variations.
struct Twig {
    NodeId node = NodeId::root;
    int row = 0;
    int parents_row = 0;

    friend bool operator==(const Twig&, const Twig&) = default;
};

/// A column for each depth, top to bottom. The main line is row 0. A variation keeps to one row, the highest on which
/// neither it nor the line down from its fork crosses another.
std::vector<std::vector<Twig>> lay_out_tree(const Tree& tree);

} // namespace tlg
