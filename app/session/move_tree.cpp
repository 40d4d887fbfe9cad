#include "session/move_tree.hpp"

#include <algorithm>

namespace tlg {

std::vector<std::vector<TreeNode>> lay_out_tree(const Tree& tree) {
    std::vector<std::vector<TreeNode>> columns;
    std::vector<int> first_free_row;
    std::vector<int> rows_on_the_way;

    const auto claim_row = [&](NodeId first, std::size_t depth) {
        std::size_t end = depth + 1;
        for (NodeId node = first; !tree.children(node).empty(); node = tree.children(node).front()) {
            ++end;
        }
        first_free_row.resize(std::max(first_free_row.size(), end));
        const std::size_t fork = std::max<std::size_t>(depth, 1) - 1;
        const auto crossed = std::span{first_free_row}.subspan(fork, end - fork);
        const int row = std::ranges::max(crossed);
        std::ranges::fill(crossed, row + 1);
        return row;
    };
    const auto enter = [&](NodeId node) {
        const std::size_t depth = rows_on_the_way.size();
        const int parents_row = depth == 0 ? 0 : rows_on_the_way.back();
        const bool carries_on = depth > 0 && tree.children(tree.parent(node)).front() == node;
        rows_on_the_way.push_back(carries_on ? parents_row : claim_row(node, depth));
        columns.resize(std::max(columns.size(), depth + 1));
        columns[depth].push_back({node, rows_on_the_way.back(), parents_row});
        return true;
    };
    tree.walk(enter, [&](NodeId) { rows_on_the_way.pop_back(); });
    return columns;
}

} // namespace tlg
