#include "search/search_tree.hpp"

#include <algorithm>
#include <utility>

namespace tlg {

const Branch* SearchNode::find(Cell cell) const {
    const auto found = std::ranges::find(branches, cell, &Branch::cell);
    return found == branches.end() ? nullptr : &*found;
}

void SearchTree::grow(Branch& branch, std::vector<Branch> moves) {
    const std::scoped_lock lock{growing_};
    if (branch.child.load(std::memory_order_relaxed) == nullptr && !full()) {
        branch.child.store(&add(std::move(moves)), std::memory_order_release);
    }
}

SearchNode* SearchTree::follow(std::span<const Cell> path) {
    SearchNode* node = root_;
    for (const Cell cell : path) {
        const Branch* branch = node == nullptr ? nullptr : node->find(cell);
        node = branch == nullptr ? nullptr : branch->child.load();
    }
    return node;
}

void SearchTree::replant(std::vector<Branch> moves, SearchNode* known) {
    const std::deque<SearchNode> old = std::exchange(nodes_, {});
    bytes_ = 0;
    root_ = &add(std::move(moves));
    if (known == nullptr) {
        return;
    }

    root().all.add(known->all.count(), known->all.total());
    for (Branch& branch : root().branches) {
        if (const Branch* before = known->find(branch.cell)) {
            branch.direct.add(before->direct.count(), before->direct.total());
            branch.as_first.add(before->as_first.count(), before->as_first.total());
            branch.child = before->child.load();
        }
    }
    for (std::size_t next = 0; next < nodes_.size(); ++next) { // NOLINT(modernize-loop-convert): it grows meanwhile
        for (Branch& branch : nodes_[next].branches) {
            if (SearchNode* child = branch.child) {
                SearchNode& moved = add(std::move(child->branches));
                moved.all.add(child->all.count(), child->all.total());
                branch.child = &moved;
            }
        }
    }
}

SearchNode& SearchTree::add(std::vector<Branch> moves) {
    bytes_ += sizeof(SearchNode) + moves.size() * sizeof(Branch);
    return nodes_.emplace_back(std::move(moves));
}

} // namespace tlg
