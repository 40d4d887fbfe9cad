#include "sgf/tree.hpp"

#include <algorithm>

namespace tlg {

NodeId Tree::add_child(NodeId parent, Properties properties) {
    const auto id = static_cast<NodeId>(nodes_.size());
    nodes_.push_back({std::move(properties), {}, parent});
    node(parent).children.push_back(id);
    return id;
}

std::optional<std::size_t> Tree::rank(NodeId id) const {
    const auto siblings = children(parent(id));
    const auto found = std::ranges::find(siblings, id);
    return found == siblings.end() ? std::nullopt : std::optional{static_cast<std::size_t>(found - siblings.begin())};
}

void Tree::set_rank(NodeId id, std::optional<std::size_t> rank) {
    auto& siblings = node(parent(id)).children;
    std::erase(siblings, id);
    if (rank) {
        siblings.insert(siblings.begin() + static_cast<std::ptrdiff_t>(std::min(*rank, siblings.size())), id);
    }
}

std::vector<NodeId> Tree::path_to(NodeId id) const {
    std::vector<NodeId> path{id};
    while (path.back() != NodeId::root) {
        path.push_back(parent(path.back()));
    }
    std::ranges::reverse(path);
    return path;
}

NodeId Tree::end_of_line(NodeId id) const {
    while (!children(id).empty()) {
        id = children(id).front();
    }
    return id;
}

bool Tree::on_main_line(NodeId id) const {
    while (id != NodeId::root && rank(id) == 0U) {
        id = parent(id);
    }
    return id == NodeId::root;
}

NodeId Tree::nearest_attached(NodeId id) const {
    for (NodeId step = id; step != NodeId::root; step = parent(step)) {
        id = rank(step) ? id : parent(step);
    }
    return id;
}

} // namespace tlg
