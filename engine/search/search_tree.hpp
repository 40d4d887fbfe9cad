#pragma once

#include "search/cell.hpp"

#include <atomic>
#include <deque>
#include <mutex>
#include <span>
#include <vector>

namespace tlg {

/// A running mean that threads share without locks. Now and then one's update overwrites another's, which the
/// search never notices, and which is far cheaper than preventing it.
class Tally {
public:
    float count() const { return count_.load(std::memory_order_relaxed); }
    float total() const { return total_.load(std::memory_order_relaxed); }

    void add(float count, float total) {
        count_.store(this->count() + count, std::memory_order_relaxed);
        total_.store(this->total() + total, std::memory_order_relaxed);
    }

private:
    std::atomic<float> count_ = 0;
    std::atomic<float> total_ = 0;
};

struct SearchNode;

/// A move, with values from 0 to 1 for the side that plays it.
struct Branch {
    /// The playouts that began with it, and those in which the same side played it at any time (RAVE).
    Tally direct;
    Tally as_first;
    std::atomic<SearchNode*> child = nullptr;
    float prior = 0;
    Cell cell = no_cell;
};

struct SearchNode {
    explicit SearchNode(std::vector<Branch> moves) : branches{std::move(moves)} {}

    /// The branch for `cell`, or null.
    const Branch* find(Cell cell) const;

    std::vector<Branch> branches;
    Tally all;
};

/// Owns the nodes of a search, up to a limit on their memory.
class SearchTree {
public:
    explicit SearchTree(std::size_t most_bytes) : most_bytes_{most_bytes} {}

    SearchNode& root() { return *root_; }
    std::size_t bytes() const { return bytes_.load(std::memory_order_relaxed); }
    bool full() const { return bytes() >= most_bytes_; }

    /// Gives `branch` a child, unless another thread just has. Threads may call this, and nothing else, at once.
    void grow(Branch& branch, std::vector<Branch> moves);

    /// The node that `path` leads to from the root, or null.
    SearchNode* follow(std::span<const Cell> path);

    /// Makes a root of `moves`. They inherit what `known`, if there is one, found out about them, and the rest is
    /// freed.
    void replant(std::vector<Branch> moves, SearchNode* known);

private:
    SearchNode& add(std::vector<Branch> moves);

    std::size_t most_bytes_;
    std::atomic<std::size_t> bytes_ = 0;
    std::deque<SearchNode> nodes_;
    /// Kept apart, since the deque may not be read while another thread adds to it.
    SearchNode* root_ = nullptr;
    std::mutex growing_;
};

} // namespace tlg
