#pragma once

#include "sgf/properties.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace tlg {

enum class NodeId : std::uint32_t { root }; // NOLINT(performance-enum-size): every node has a number

/// A game with its variations. A node's first child carries on its line.
///
/// Nodes lie side by side in one vector, so no walk, copy or destructor recurses on the depth of a game.
/// A deleted variation is only detached: its ids stay good, and undo can attach it again.
class Tree {
public:
    NodeId add_child(NodeId parent, Properties properties = {});

    Properties& operator[](NodeId id) { return node(id).properties; }
    const Properties& operator[](NodeId id) const { return node(id).properties; }

    bool contains(NodeId id) const { return static_cast<std::size_t>(id) < nodes_.size(); }

    /// The root is its own parent.
    NodeId parent(NodeId id) const { return node(id).parent; }
    std::span<const NodeId> children(NodeId id) const { return node(id).children; }

    /// The place of `id` among its parent's children. None for the root and for a detached node.
    std::optional<std::size_t> rank(NodeId id) const;
    void set_rank(NodeId id, std::optional<std::size_t> rank);

    /// The nodes from the root to `id`, both included.
    std::vector<NodeId> path_to(NodeId id) const;

    /// Where following first children from `id` ends.
    NodeId end_of_line(NodeId id = NodeId::root) const;
    bool on_main_line(NodeId id) const;
    /// `id`, or if it is in a deleted variation the node that this hung from.
    NodeId nearest_attached(NodeId id) const;

    /// Goes through the tree depth first, main line first. Stops, and returns false, once `enter` does.
    template <class Enter, class Leave>
    bool walk(Enter enter, Leave leave) const {
        std::vector<std::pair<NodeId, std::size_t>> path{{NodeId::root, 0}};
        bool going = enter(NodeId::root);
        while (going && !path.empty()) {
            auto& [id, visited] = path.back();
            if (visited < children(id).size()) {
                const NodeId child = children(id)[visited++];
                path.emplace_back(child, 0);
                going = enter(child);
            } else {
                leave(id);
                path.pop_back();
            }
        }
        return going;
    }

private:
    struct Node {
        Properties properties;
        std::vector<NodeId> children;
        NodeId parent = NodeId::root;
    };

    Node& node(NodeId id) { return nodes_[static_cast<std::size_t>(id)]; }
    const Node& node(NodeId id) const { return nodes_[static_cast<std::size_t>(id)]; }

    std::vector<Node> nodes_ = std::vector<Node>(1);
};

} // namespace tlg
