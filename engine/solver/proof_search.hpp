#pragma once

#include "solver/move_order.hpp"

#include <stop_token>
#include <unordered_map>

namespace tlg {

/// Depth-first proof-number search over an Arena's states, which form no cycle. They are told apart by a hash of 64
/// bits. A node's sum is the weak one of Ueda and others (2008), which does not count a transposition twice.
template <class Set>
class ProofSearch {
public:
    /// `budget` is in positions, and is used up as the search goes. It and `arena` must outlive the search.
    ProofSearch(const Arena<Set>& arena, std::int64_t& budget, std::stop_token stop)
        : arena_{&arena}, budget_{&budget}, stop_{std::move(stop)} {}

    /// The winner under the arena's rules, if it is found.
    std::optional<Side> run() {
        const State& root = arena_->root();
        if (const auto winner = arena_->winner(root)) {
            return winner;
        }
        root_ = add({});
        search(root_, root, proved, proved, 0);
        const Node& node = nodes_[root_];
        if (node.to_win != 0 && node.to_lose != 0) {
            return std::nullopt;
        }
        return node.to_win == 0 ? root.to_play : opponent(root.to_play);
    }

    /// Once there is a winner: its quickest moves that were found, against the longest resistance.
    Sequence line() const {
        Sequence moves;
        for (NodeId id = root_; const Edge* edge = telling_edge(nodes_[id]); id = edge->child) {
            moves.push_back(edge->move);
        }
        return moves;
    }

private:
    using State = typename Arena<Set>::State;
    using NodeId = std::uint32_t;

    static constexpr int proved = 1 << 28;
    /// Lines are not followed further, which bounds the stack. A search that comes to that gives up.
    static constexpr int deepest = 150;
    /// Listing this many moves counts as a position, so that the budget bounds the memory too, at 150 bytes for each.
    static constexpr int edges_in_a_position = 8;
    /// These nodes are shared. An illegal move is as bad as one that loses.
    enum : std::uint8_t { unseen, illegal, won, lost };

    struct Edge {
        NodeId child = unseen;
        std::optional<Point> move;
        std::uint16_t cost = 0;
    };

    /// The two numbers are the work that it would take to show that the side to play wins, and that it loses.
    struct Node {
        int to_win = 1;
        int to_lose = 1;
        std::uint32_t first_edge = 0;
        std::uint16_t edge_count = 0;
        /// The length of line() from this node, once it is solved.
        std::uint8_t length = 0;
        bool expanded = false;
    };

    /// The most promising edge, the cost of the next, and how many others are still open.
    struct Choice {
        std::size_t edge = 0;
        int runner_up = proved;
        int others = -1;
    };

    NodeId add(const Node& node) {
        nodes_.push_back(node);
        return static_cast<NodeId>(nodes_.size() - 1);
    }

    std::span<const Edge> edges_of(const Node& node) const {
        return std::span{edges_}.subspan(node.first_edge, node.edge_count);
    }

    NodeId node_for(const State& state) {
        const auto winner = arena_->winner(state);
        if (winner || arena_->wins_by_filling(state)) {
            return winner.value_or(arena_->goal().doer) == state.to_play ? won : lost;
        }
        const auto [place, is_new] = known_.try_emplace(state.key(), unseen);
        if (is_new) {
            place->second = add({});
        }
        return place->second;
    }

    void expand(Node& node, const State& state) {
        node.expanded = true;
        node.first_edge = static_cast<std::uint32_t>(edges_.size());
        for_each_move(*arena_, state, [&](std::optional<Point> move, int cost) {
            edges_.push_back({unseen, move, static_cast<std::uint16_t>(cost)});
            ++node.edge_count;
        });
        *budget_ -= node.edge_count / edges_in_a_position;
    }

    /// Works the node's numbers out afresh from its children's.
    Choice update(Node& node) const {
        Choice choice;
        int easiest = proved;
        int hardest = 0;
        for (const Edge& edge : edges_of(node)) {
            const Node& child = nodes_[edge.child];
            if (child.to_win == 0) {
                continue;
            }
            const int work = child.to_lose == 0 ? 0 : child.to_lose + edge.cost;
            choice.runner_up = std::min(choice.runner_up, std::max(work, easiest));
            if (work < easiest) {
                easiest = work;
                choice.edge = static_cast<std::size_t>(&edge - edges_.data());
            }
            hardest = std::max(hardest, child.to_win);
            ++choice.others;
        }
        node.to_win = easiest;
        node.to_lose = easiest == 0 ? proved : hardest + std::max(choice.others, 0);
        if (const Edge* edge = node.to_win == 0 || node.to_lose == 0 ? telling_edge(node) : nullptr) {
            node.length = static_cast<std::uint8_t>(nodes_[edge->child].length + 1);
        }
        return choice;
    }

    /// The move that line() takes from a solved node. Null where there is none.
    const Edge* telling_edge(const Node& node) const {
        const Edge* best = nullptr;
        std::pair most{-proved, 0};
        for (const Edge& edge : edges_of(node)) {
            const Node& child = nodes_[edge.child];
            const std::pair merit{node.to_win == 0 ? -child.length : child.length, -edge.cost};
            if (edge.child != illegal && (node.to_win != 0 || child.to_lose == 0) && merit > most) {
                best = &edge;
                most = merit;
            }
        }
        return best;
    }

    /// Works on the node until one of its numbers reaches its limit.
    // NOLINTNEXTLINE(misc-no-recursion): no deeper than `deepest`
    void search(NodeId id, const State& state, int win_limit, int lose_limit, int depth) {
        if (!nodes_[id].expanded) {
            expand(nodes_[id], state);
        }
        gave_up_ = gave_up_ || depth >= deepest;
        while (true) {
            const Choice choice = update(nodes_[id]);
            gave_up_ = gave_up_ || *budget_ <= 0 || stop_.stop_requested();
            if (nodes_[id].to_win >= win_limit || nodes_[id].to_lose >= lose_limit || gave_up_) {
                return;
            }
            --*budget_;
            const Edge edge = edges_[choice.edge];
            const auto next = arena_->after(state, edge.move);
            const NodeId child = next && edge.child == unseen ? node_for(*next) : edge.child;
            edges_[choice.edge].child = next ? child : NodeId{illegal};
            if (next && child > lost) {
                // Staying well past the runner-up saves much going up and down.
                const int patience = std::min(win_limit, choice.runner_up + choice.runner_up / 2 + 12);
                search(child, *next, lose_limit - choice.others, patience - edge.cost, depth + 1);
            }
        }
    }

    const Arena<Set>* arena_;
    std::int64_t* budget_;
    std::stop_token stop_;
    std::vector<Node> nodes_{{}, {0, proved}, {0, proved}, {proved, 0}};
    std::vector<Edge> edges_;
    std::unordered_map<std::uint64_t, NodeId> known_;
    NodeId root_ = unseen;
    bool gave_up_ = false;
};

} // namespace tlg
