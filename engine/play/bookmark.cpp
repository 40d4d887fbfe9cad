#include "play/bookmark.hpp"

#include "core/strings.hpp"

namespace tlg {

std::vector<std::string> bookmark_of(const Tree& tree, NodeId node) {
    if (node == tree.end_of_line()) {
        return {};
    }
    const auto path = tree.path_to(node);
    std::vector<std::string> bookmark{std::to_string(path.size() - 1)};
    for (std::size_t depth = 1; depth < path.size(); ++depth) {
        if (const std::size_t rank = tree.rank(path[depth]).value_or(0); rank > 0) {
            bookmark.push_back(std::to_string(depth) + ':' + std::to_string(rank));
        }
    }
    return bookmark;
}

NodeId follow_bookmark(const Tree& tree, const std::vector<std::string>& bookmark) {
    const auto target = bookmark.empty() ? std::nullopt : parse_int(bookmark.front());
    if (!target) {
        return tree.end_of_line();
    }
    NodeId node = NodeId::root;
    auto turn = bookmark.begin() + 1;
    for (int depth = 1; depth <= *target && !tree.children(node).empty(); ++depth) {
        std::size_t rank = 0;
        if (const std::string here = std::to_string(depth) + ':'; turn != bookmark.end() && turn->starts_with(here)) {
            rank = static_cast<std::size_t>(parse_int((turn++)->substr(here.size())).value_or(0));
        }
        node = tree.children(node)[rank < tree.children(node).size() ? rank : 0];
    }
    return node;
}

} // namespace tlg
