#include "player/review.hpp"

#include <algorithm>
#include <set>

namespace tlg {
namespace {

std::vector<Move> better_moves(const Mistake& mistake) {
    std::vector<Move> moves{mistake.better};
    for (const auto point : mistake.follow_up) {
        moves.push_back({opponent(moves.back().side), point});
    }
    return moves;
}

/// The nodes that follow `moves` from `node`, as far as the record has them.
std::vector<NodeId> nodes_along(const Record& record, NodeId node, std::span<const Move> moves) {
    std::vector<NodeId> nodes;
    for (const Move move : moves) {
        const auto next = record.child_with(node, move);
        if (!next) {
            break;
        }
        nodes.push_back(node = *next);
    }
    return nodes;
}

/// The first node of the tail of `variation` that holds bare moves, leads nowhere else, and is not `wanted`.
std::optional<NodeId> bare_tail(const Tree& tree, std::span<const NodeId> variation, const std::set<NodeId>& wanted) {
    std::optional<NodeId> tail;
    for (std::size_t i = variation.size(); i-- > 0;) {
        const NodeId node = variation[i];
        if (wanted.contains(node) || tree[node].all().size() > 1 || tree.children(node).size() > (tail ? 1U : 0U)) {
            break;
        }
        tail = node;
    }
    return tail;
}

} // namespace

void write_review(Play& play, const Review& review) {
    const Record& record = play.record();
    const Review earlier = read_review(record);
    const auto line = record.tree.path_to(record.tree.end_of_line());

    std::set<NodeId> wanted{line.begin(), line.end()};
    wanted.insert(play.node());
    for (const Mistake& mistake : review.mistakes) {
        NodeId node = line.at(mistake.depth - 1);
        for (const Move move : better_moves(mistake)) {
            wanted.insert(node = play.add_variation(node, move));
        }
    }
    std::vector<NodeId> dropped;
    for (const Mistake& mistake : earlier.mistakes) {
        const auto variation = nodes_along(record, line[mistake.depth - 1], better_moves(mistake));
        if (const auto tail = bare_tail(record.tree, variation, wanted)) {
            dropped.push_back(*tail);
        }
    }

    std::vector<Rewrite> notes;
    const auto clear = [&](NodeId node) {
        if (Properties cleared = record.tree[node]; erase_review(cleared)) {
            notes.push_back({node, std::move(cleared)});
        }
        return true;
    };
    record.tree.walk(clear, [](NodeId) {});
    for (std::size_t depth = 0; depth < std::min(line.size(), review.leads.size()); ++depth) {
        note_review(review, depth, record,
                    notes.emplace_back(Rewrite{line[depth], record.tree[line[depth]]}).properties);
    }
    play.annotate(std::move(notes), dropped);
}

} // namespace tlg
