#pragma once

#include "search/analyser.hpp"

#include <deque>
#include <mutex>

namespace tlg {

/// A tree search with RAVE over uniformly random games, and no knowledge at all: a yardstick for strength.
class PlainSearch final : public Analyser {
public:
    PlainSearch(int threads, std::uint64_t seed) : Analyser{threads}, seeds_{seed} {}

    void start(const Situation& situation) override;
    void visit() override;
    Analysis analysis() const override;
    int margin() const override;

private:
    struct Mean {
        float count = 0;
        float total = 0;

        void add(float weight, float value) {
            count += weight;
            total += weight * value;
        }
    };

    struct Node;

    /// A move, with wins for the side that plays it.
    struct Branch {
        Cell cell = no_cell;
        /// Of the games that began with it, and of those in which the same side played it at any time.
        Mean direct{};
        Mean as_first{};
        Node* child = nullptr;
    };

    struct Node {
        std::vector<Branch> branches;
        Mean all{};

        Branch& select();
    };

    struct Step {
        Node* node;
        Branch* branch;
    };

    Node& add_node(const PlayoutBoard& board);
    std::vector<Step> descend(PlayoutBoard& board);
    void back_up(std::span<const Step> path, std::span<const Cell> moves, const PlayoutBoard& finished);

    PlayoutBoard start_{Board{{}}, Side::yin};
    double komi_ = 0;

    mutable std::mutex mutex_;
    Random seeds_;
    /// The first is the root.
    std::deque<Node> nodes_;
    std::size_t branches_ = 0;
    /// Added up over the games: who got each cell, and Yin's area lead by the first move.
    ByCell<float> owners_{};
    ByCell<Mean> leads_{};
};

} // namespace tlg
