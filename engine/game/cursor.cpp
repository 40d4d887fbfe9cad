#include "game/cursor.hpp"

#include "core/strings.hpp"
#include "sgf/ending_notes.hpp"
#include "sgf/property_names.hpp"

#include <algorithm>

namespace tlg {
namespace {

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

} // namespace

Cursor::Cursor(const Record& record) : line_{record.geometry} {
    reload(record, follow_bookmark(record.tree, record.root().values(sgf::bookmark)));
}

std::vector<std::string> Cursor::bookmark(const Tree& tree) const {
    if (node() == end_of_game(tree)) {
        return {};
    }
    const auto path = tree.path_to(node());
    std::vector<std::string> bookmark{std::to_string(path.size() - 1)};
    for (std::size_t depth = 1; depth < path.size(); ++depth) {
        if (const std::size_t rank = tree.rank(path[depth]).value_or(0); rank > 0) {
            bookmark.push_back(std::to_string(depth) + ':' + std::to_string(rank));
        }
    }
    return bookmark;
}

NodeId Cursor::branch(const Tree& tree) const {
    NodeId first = node();
    while (first != NodeId::root && tree.children(tree.parent(first)).size() == 1) {
        first = tree.parent(first);
    }
    return first;
}

void Cursor::go_to(const Record& record, NodeId node) {
    line_.go_to(record, record.tree.nearest_attached(node));
}

void Cursor::reload(const Record& record, NodeId node) {
    line_.reload(record, record.tree.nearest_attached(node));
}

void Cursor::follow_move(const Record& record, NodeId node) {
    if (!line_.extend(record, node)) {
        reload(record, node);
    }
}

void Cursor::step(const Record& record, int count) {
    const auto depth = std::clamp(static_cast<std::ptrdiff_t>(line_.depth()) + count, std::ptrdiff_t{0},
                                  std::ssize(line_.steps()) - 1);
    line_.go_to(record, line_.steps()[static_cast<std::size_t>(depth)].node);
}

void Cursor::switch_variation(const Record& record, int direction) {
    const Tree& tree = record.tree;
    const NodeId first = branch(tree);
    if (const auto rank = tree.rank(first)) {
        const auto siblings = tree.children(tree.parent(first));
        go_to(record, siblings[(*rank + (direction > 0 ? 1 : siblings.size() - 1)) % siblings.size()]);
    }
}

} // namespace tlg
