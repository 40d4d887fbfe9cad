#pragma once

#include "net/cache.hpp"

namespace tlg {

/// What a position is worth to Yin.
struct Worth {
    /// What the search goes by: winning, and a little the lead.
    double utility = 0;
    double squared_utility = 0;
    double area_lead = 0;
    double wins = 0;

    void add(double weight, const Worth& other);
};

/// How far reading has moved the network's utility, added up over positions that arose by the same move. The network
/// tends to misjudge them all alike.
struct Bias {
    double error = 0;
    double weight = 0;
};

/// A position in a NetworkSearch. Lines that come to the same position share its node, so each counts its own visits.
class SearchNode {
public:
    struct Branch {
        /// Null until its first visit is over.
        SearchNode* child = nullptr;
        int visits = 0;
        /// Visits that other threads have under way. They count as losses, which spreads the threads out.
        int pending = 0;

        /// Its part of the child's weight.
        double weight() const { return visits == 0 ? 0 : child->weight_ * visits / child->visits_; }
    };

    /// It has had one visit, of that `weight`, which found the network's `glance`. `bias` may be null.
    SearchNode(EvaluationCache::Entry evaluation, Side side, const Worth& glance, double weight, Bias* bias);

    const Evaluation& evaluation() const { return *evaluation_; }
    const Worth& worth() const { return worth_; }
    int visits() const { return visits_; }
    /// How much a visit counts that ends here.
    double own_weight() const { return own_weight_; }
    /// For the first few of the evaluation's choices.
    std::span<const Branch> branches() const { return branches_; }

    /// The choice that most deserves a visit, by PUCT. There must be one.
    std::size_t select() const;
    /// How good a choice seems once the reading is done.
    double merit_of(std::size_t choice) const;

    /// Starts a visit by a choice.
    Branch& enter(std::size_t choice);
    /// Ends one, which found `child`,
    void leave(std::size_t choice, SearchNode& child);
    /// or else could go no further.
    void revisit();

private:
    EvaluationCache::Entry evaluation_;
    Side side_;
    /// That of all its choices.
    float appeal_ = 0;
    Worth glance_;
    double own_weight_;
    /// The whole, and this node's part in it.
    Bias* bias_;
    Bias own_bias_;

    std::vector<Branch> branches_;
    int visits_ = 0;
    double weight_ = 0;
    Worth worth_;
};

} // namespace tlg
