#pragma once

#include "core/pool.hpp"
#include "core/random.hpp"
#include "net/network.hpp"
#include "search/analyser.hpp"
#include "search/search_options.hpp"

#include <deque>
#include <mutex>

namespace tlg {

/// A tree search with RAVE, in which each visit plays a game out.
///
/// A network says which moves to try, and its opinion of each node counts beside the playouts'. Without one the
/// playouts are uniformly random and only wins count: a yardstick with no knowledge at all.
class PlayoutSearch final : public Analyser {
public:
    /// `network` may be null, and must outlive it.
    explicit PlayoutSearch(const Network* network, const SearchOptions& options = {}, std::uint64_t seed = 0)
        : Analyser{options.threads}, network_{network}, options_{options}, seed_{seed} {}

    void start(const Situation& situation, Method method) override;
    void visit() override;
    Analysis analysis() const override;
    int margin() const override;
    std::size_t tree_bytes() const override { return bytes_; }

private:
    struct Tally {
        float count = 0;
        float total = 0;

        void add(float weight, float value) {
            count += weight;
            total += weight * value;
        }

        float mean_or(float otherwise) const { return count > 0 ? total / count : otherwise; }
    };

    struct Node;

    /// A move, with values from 0 to 1 for the side that plays it.
    struct Branch {
        Cell cell = no_cell;
        /// How strongly the network recommends it, up to 1 for its favourite.
        float appeal = 0;
        /// Of the games that began with it, and of those in which the same side played it at any time.
        Tally direct{};
        Tally as_first{};
        /// The network's values of the nodes below it.
        Tally foreseen{};
        Node* child = nullptr;
        bool growing = false;
    };

    struct Node {
        std::vector<Branch> branches;
        Tally all{};
        Tally foreseen{};

        Branch& select();
    };

    struct Step {
        Node* node;
        Branch* branch;
    };

    /// Yin's chance of winning and area lead, by the playouts or by the network.
    struct Results {
        Tally wins;
        Tally area_lead;

        void add(float yin_wins, float lead);
    };

    /// What the visits that began with one move came to.
    struct Outcome {
        Results played_out;
        Results foreseen;
    };

    bool full() const { return bytes_ >= options_.most_bytes / 4; }
    Evaluation look_at(const PlayoutBoard& board, Network::Scratch& scratch) const;
    Node& add_node(const Evaluation& look, Side side, std::size_t widest);
    void grow(std::span<const Step> path, const Evaluation& look, Side side);
    void back_up(std::span<const Step> path, std::span<const Cell> moves, const PlayoutBoard& finished);
    float value_of(Side side, float yin_wins, float area_lead) const;
    float blend(const Tally& played_out, const Tally& foreseen, float at_first) const;
    Outcome& outcome_of(std::span<const Step> path);
    Candidate candidate(std::size_t choice) const;

    const Network* network_;
    SearchOptions options_;
    std::uint64_t seed_;

    PlayoutBoard start_{Board{{}}, Side::yin};
    double komi_ = 0;
    Evaluation first_look_;

    mutable std::mutex mutex_;
    Random seeds_{0};
    /// The first is the root.
    std::deque<Node> nodes_;
    std::size_t bytes_ = 0;
    /// For each of the root's branches.
    std::vector<Outcome> outcomes_;
    /// Who got each point of the Grid, added up over the playouts.
    std::vector<float> owners_;
    Pool<Network::Scratch> scratches_;
};

} // namespace tlg
