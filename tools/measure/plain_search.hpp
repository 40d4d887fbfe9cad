#pragma once

#include "core/random.hpp"
#include "search/analyser.hpp"

#include <deque>
#include <mutex>

namespace tlg {

/// A yardstick with no knowledge at all: a tree search with RAVE, in which each visit plays uniformly random moves to
/// the end, and only wins count.
class PlainSearch final : public Analyser {
public:
    PlainSearch(int threads, std::size_t most_bytes, std::uint64_t seed = 0)
        : Analyser{threads}, most_bytes_{most_bytes}, seed_{seed} {}

    void start(const Situation& situation) override;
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

    /// A move, with the wins of the side that plays it.
    struct Branch {
        Cell cell = no_cell;
        /// Of the games that began with it, and of those in which the same side played it at any time.
        Tally direct{};
        Tally as_first{};
        /// Yin's, of the games that began with it and are over.
        Tally area_lead{};
        Node* child = nullptr;
        bool growing = false;
    };

    struct Node {
        std::vector<Branch> branches;
        Tally all{};

        Branch& select();
    };

    struct Step {
        Node* node;
        Branch* branch;
    };

    Node& add_node(const Evaluation& look);
    void back_up(std::span<const Step> path, std::span<const Cell> moves, const PlayoutBoard& finished);
    Candidate candidate(const Branch& branch) const;

    std::size_t most_bytes_;
    std::uint64_t seed_;

    PlayoutBoard start_{Board{{}}, Side::yin};
    double komi_ = 0;

    mutable std::mutex mutex_;
    Random seeds_{0};
    /// The first is the root.
    std::deque<Node> nodes_;
    std::size_t bytes_ = 0;
    /// Who got each point of the Grid, added up over the playouts.
    std::vector<float> owners_;
};

} // namespace tlg
