#include "review/review.hpp"

#include <set>

namespace tlg {
namespace {

/// Adds as much of the better line as the record lacks after `node`, and notes all its nodes as `wanted`.
void suggest(Tree& tree, const PlayedGame& game, NodeId node, const Mistake& mistake, std::set<NodeId>& wanted) {
    const Record& record = game.record();
    Side side = mistake.better.side;
    for (const auto point : mistake.better_line()) {
        if (node == game.end()) { // The line has followed the game itself, which a review must not lengthen.
            return;
        }
        const Move move{std::exchange(side, opponent(side)), point};
        if (const auto known = record.child_with(node, move)) {
            node = *known;
        } else {
            node = tree.add_child(node, record.node_for(move));
            note_suggested(tree[node], true);
        }
        wanted.insert(node);
    }
}

/// Erases the notes of an earlier review, and deletes its suggestions unless they are `wanted`, have been written on,
/// or lead to something else.
void erase_earlier_review(Tree& tree, const std::set<NodeId>& wanted) {
    constexpr std::size_t move_and_mark = 2;
    std::vector<NodeId> children_first;
    tree.walk([](NodeId) { return true; }, [&](NodeId node) { children_first.push_back(node); });
    for (const NodeId node : children_first) {
        erase_review(tree[node]);
        if (is_suggested(tree[node]) && tree[node].all().size() == move_and_mark && tree.children(node).empty() &&
            !wanted.contains(node)) {
            tree.set_rank(node, std::nullopt);
        }
    }
}

} // namespace

void write_review(Game& game, const Review& review) {
    const Record& record = game.record();
    const auto line = record.tree.path_to(game.played().end());
    game.revise([&](Tree& tree) {
        std::set<NodeId> wanted{game.played().end(), game.node()};
        for (const Mistake& mistake : review.mistakes) {
            suggest(tree, game.played(), line.at(mistake.depth - 1), mistake, wanted);
        }
        erase_earlier_review(tree, wanted);
        for (std::size_t depth = 0; depth < std::min(line.size(), review.leads.size()); ++depth) {
            note_review(review, depth, record, tree[line[depth]]);
        }
    });
}

} // namespace tlg
