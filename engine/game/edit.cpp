#include "game/edit.hpp"

#include <algorithm>
#include <utility>

namespace tlg {
namespace {

void rewrite_and_invert(Rewrite& rewrite, Properties& node) {
    Properties result = rewrite.properties;
    for (const Properties* either : {&node, &rewrite.base}) {
        for (const Property& property : either->all()) {
            if (rewrite.properties.values(property.name) == rewrite.base.values(property.name)) {
                result.set(property.name, node.values(property.name));
            }
        }
    }
    rewrite.base = result;
    rewrite.properties = std::exchange(node, std::move(result));
}

} // namespace

Properties& Edit::rewrite(const Tree& tree, NodeId node) {
    for (auto& change : changes) {
        if (auto* earlier = std::get_if<Rewrite>(&change); earlier != nullptr && earlier->node == node) {
            return earlier->properties;
        }
    }
    return std::get<Rewrite>(changes.emplace_back(Rewrite{node, tree[node], tree[node]})).properties;
}

void Edit::defer(Tree& tree, NodeId variation) {
    changes.emplace_back(Reorder{variation, tree.rank(variation)});
    tree.set_rank(variation, std::nullopt);
}

void Edit::append(Edit next) {
    to = next.to;
    std::ranges::move(next.changes, std::back_inserter(changes));
    end = next.end ? next.end : end;
    clock = next.clock ? next.clock : clock;
}

void Edit::apply_and_invert(Tree& tree) {
    for (auto& change : changes) {
        if (auto* rewritten = std::get_if<Rewrite>(&change)) {
            rewrite_and_invert(*rewritten, tree[rewritten->node]);
        } else if (auto* reorder = std::get_if<Reorder>(&change)) {
            const auto old_rank = tree.rank(reorder->node);
            tree.set_rank(reorder->node, reorder->rank);
            reorder->rank = old_rank;
        }
    }
    std::ranges::reverse(changes);
    std::swap(from, to);
}

} // namespace tlg
