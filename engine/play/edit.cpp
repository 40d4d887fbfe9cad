#include "play/edit.hpp"

#include <algorithm>

namespace tlg {

Edit Edit::apply(Tree& tree) && {
    for (auto& change : changes) {
        if (auto* rewrite = std::get_if<Rewrite>(&change)) {
            std::swap(tree[rewrite->node], rewrite->properties);
        } else if (auto* reorder = std::get_if<Reorder>(&change)) {
            const auto old_rank = tree.rank(reorder->node);
            tree.set_rank(reorder->node, reorder->rank);
            reorder->rank = old_rank;
        }
    }
    std::ranges::reverse(changes);
    return {std::move(changes), to, from};
}

} // namespace tlg
