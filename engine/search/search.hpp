#pragma once

#include "search/explorer.hpp"
#include "search/situation.hpp"

#include <limits>
#include <optional>
#include <stop_token>
#include <vector>

namespace tlg {

/// A search ends when either runs out.
struct Budget {
    int playouts = std::numeric_limits<int>::max();
    double seconds = std::numeric_limits<double>::infinity();
    /// It may also end once no other move can catch up with the best.
    bool thrifty = false;
    /// The share of its moves that a player makes without reading, as people do.
    float lapses = 0;

    Budget scaled(double factor) const;
};

struct SearchOptions {
    int threads = 1;
    std::uint64_t seed = 1;
    std::size_t tree_bytes = std::size_t{256} << 20U;
    /// RAVE over uniform playouts and nothing more: the yardstick for strength.
    bool plain = false;
    /// In place of the built-in ones, for training.
    const Weights* weights = nullptr;
    /// Dead stones are worth capturing, because they would be counted as alive.
    bool cleanup = false;
};

struct Candidate {
    /// None for a pass.
    std::optional<Point> point;
    float visits = 0;
    /// How it looks without reading, from 1 for the likeliest move down to 0.
    float prior = 0;
    /// For the side to play.
    double win_rate = 0.5;
    /// In points, komi included.
    double yin_lead = 0;
};

struct Analysis {
    /// The best first. Each is legal, and there is at least one.
    std::vector<Candidate> candidates;
    Ownership ownership;
    /// What the priors were told of the ownership.
    Ownership survey;
    int playouts = 0;

    const Candidate& best() const { return candidates.front(); }
};

/// The processor's cores but one, which is left for the window.
int spare_cores();

/// A seed that differs every time.
std::uint64_t fresh_seed();

/// Monte-Carlo tree search with RAVE and priors. It keeps its tree, and uses it again if the game has gone that way.
///
/// With one thread and a budget in playouts, the same calls give the same answers.
class Search {
public:
    explicit Search(const SearchOptions& options = {})
        : options_{options}, random_{options.seed}, tree_{options.tree_bytes} {}

    /// A request to `stop` ends it within a playout, with the best that it knows so far.
    Analysis run(const Situation& situation, Budget budget, const std::stop_token& stop = {});

    std::size_t tree_bytes() const { return tree_.bytes(); }

private:
    struct Planted {
        Board board;
        Side side;
        double komi;
        float par;
    };

    Expedition prepare(const Situation& situation, const std::stop_token& stop);
    void plant(const Situation& situation, Expedition& expedition);
    SearchNode* known_node(const Situation& situation);
    Analysis report(const Expedition& expedition, std::span<const Explorer> explorers);

    SearchOptions options_;
    Random random_;
    SearchTree tree_;
    std::optional<Planted> planted_;
};

} // namespace tlg
