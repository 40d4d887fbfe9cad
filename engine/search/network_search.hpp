#pragma once

#include "core/pool.hpp"
#include "search/analyser.hpp"
#include "search/search_node.hpp"
#include "search/search_options.hpp"

#include <unordered_map>

namespace tlg {

/// A tree search by PUCT, in which a leaf is worth what the network says.
///
/// Threads share one tree under one lock, which they hold only to choose a line and to report its value.
class NetworkSearch final : public Analyser {
public:
    /// `network` must outlive it.
    explicit NetworkSearch(const Network& network, const SearchOptions& options = {});

    void start(const Situation& situation, Method method) override;
    void visit() override { visit_by(std::nullopt); }
    Analysis analysis() const override;
    int margin() const override;

    /// For those who choose the first move themselves: the position's own evaluation, with only its legal choices,
    const Evaluation& evaluation() const { return root_->evaluation(); }
    /// a visit that starts with one of those,
    void visit_by(std::optional<std::size_t> choice);
    /// and Yin's mean area lead after it, if it has had a visit.
    std::optional<double> area_lead_after(std::size_t choice) const;

    std::size_t tree_bytes() const override { return bytes_; }

private:
    struct Step {
        SearchNode* node;
        std::size_t choice;
    };

    /// One visit's own things.
    struct Walk {
        PlayoutBoard board;
        Network::Scratch scratch{};
        std::vector<Step> path{};
        /// Where the path leads, once that has a node.
        SearchNode* end = nullptr;
    };

    /// The cache has the last quarter of the memory.
    bool full() const { return bytes_ >= options_.most_bytes / 4 * 3; }
    void descend(Walk& walk, std::optional<std::size_t> first_choice);
    void find_the_end(Walk& walk, std::unique_lock<std::mutex>& lock);
    EvaluationCache::Entry evaluate(Walk& walk, bool every_choice);
    SearchNode node_of(EvaluationCache::Entry evaluation, const Evaluation& root, Side side, Bias* bias) const;
    void add_owners(const SearchNode& node);
    Candidate candidate(std::size_t choice) const;

    const Network* network_;
    SearchOptions options_;
    EvaluationCache cache_;

    PlayoutBoard start_{Board{{}}, Side::yin};
    double komi_ = 0;

    mutable std::mutex mutex_;
    std::unique_ptr<SearchNode> root_;
    /// All the others, by their positions and depths, so that no line goes round in a circle.
    std::unordered_map<std::uint64_t, SearchNode> nodes_;
    std::unordered_map<std::uint64_t, Bias> biases_;
    std::size_t bytes_ = 0;
    /// Every visit's owners and its weight, added up.
    std::vector<float> owners_;
    double weight_of_the_owners_ = 0;
    Pool<Walk> walks_;
};

} // namespace tlg
