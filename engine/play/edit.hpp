#pragma once

#include "record/tree.hpp"

#include <variant>

namespace tlg {

/// Gives a node other properties.
struct Rewrite {
    NodeId node;
    Properties properties;
};

/// Moves a node among its siblings, or with no rank detaches it.
struct Reorder {
    NodeId node;
    std::optional<std::size_t> rank;
};

/// One undoable action. Playing a move has no changes: undo steps back from it, and the record keeps it.
struct Edit {
    std::vector<std::variant<Rewrite, Reorder>> changes;
    /// The place in the record before and after.
    NodeId from = NodeId::root;
    NodeId to = NodeId::root;

    /// Carries the edit out, and returns the edit that reverses it.
    Edit apply(Tree& tree) &&;
};

} // namespace tlg
