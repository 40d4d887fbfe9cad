#pragma once

#include "core/pool.hpp"
#include "net/cache.hpp"
#include "search/analyser.hpp"

#include <deque>

namespace tlg {

struct SearchOptions {
    int threads = 1;
    /// For the tree and the cache together. At the limit the search goes on, and grows no deeper.
    std::size_t most_bytes = std::size_t{256} << 20U;
    /// Below the root, only this many of a position's likeliest moves are kept.
    std::size_t widest = 40;
    /// How much winning counts, beside the lead. At 0 the komi makes no difference to the moves.
    float will_to_win = 1.5F;
};

/// The Analyser that reads with the network: a tree search by PUCT, in which a leaf is worth what the network says.
///
/// Threads share one tree under one lock, which they hold only to choose a line and to report its value.
class NetworkSearch final : public Analyser {
public:
    /// `network` must outlive it.
    explicit NetworkSearch(const Network& network, const SearchOptions& options = {});

    void start(const Situation& situation, const Budget& planned) override;
    void visit() override { visit_by(std::nullopt); }
    Analysis analysis() const override;
    int margin() const override;

    /// For those who choose the first move themselves: the position's own evaluation, with only its legal choices,
    const Evaluation& evaluation() const { return *nodes_.front().evaluation; }
    /// a visit that starts with one of those,
    void visit_by(std::optional<std::size_t> choice);
    /// and Yin's mean area lead after it, if it has had a visit.
    std::optional<double> area_lead_after(std::size_t choice) const;

    std::size_t tree_bytes() const override { return bytes_; }

private:
    /// What positions are worth to Yin: of one, or added up over many.
    struct Worth {
        double utility = 0;
        double area_lead = 0;
        double wins = 0;
    };

    struct Node {
        /// Null until its first visit is over.
        EvaluationCache::Entry evaluation{};
        /// That of all its choices.
        float appeal = 0;
        /// For the first few choices.
        std::vector<Node*> children{};
        int visits = 0;
        /// Visits that other threads have under way. They count as losses, which spreads the threads out.
        int pending = 0;
        Worth total{};
    };

    /// One visit's own things.
    struct Walk {
        PlayoutBoard board;
        Network::Scratch scratch{};
        std::vector<Node*> path{};
        std::vector<Cell> moves{};
    };

    /// The cache has the last quarter of the memory.
    bool full() const { return bytes_ >= options_.most_bytes / 4 * 3; }
    std::unique_ptr<Walk> descend(std::optional<std::size_t> first_choice);
    std::size_t select(const Node& node, Side side) const;
    EvaluationCache::Entry evaluate(Walk& walk, bool every_choice);
    void back_up(std::unique_ptr<Walk> walk, const EvaluationCache::Entry& evaluation);
    Worth worth_of(const Evaluation& evaluation) const;
    std::unique_ptr<Walk> take_walk();
    Candidate candidate(std::size_t choice) const;

    const Network* network_;
    SearchOptions options_;
    EvaluationCache cache_;

    PlayoutBoard start_{Board{{}}, Side::yin};
    double komi_ = 0;
    /// The area lead that the root's first look expects.
    float par_ = 0;

    mutable std::mutex mutex_;
    /// The first is the root.
    std::deque<Node> nodes_;
    std::size_t bytes_ = 0;
    /// The sum of every visit's owners.
    std::vector<std::int64_t> owners_;
    Pool<Walk> walks_;
};

} // namespace tlg
