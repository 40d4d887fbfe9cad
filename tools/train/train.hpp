#pragma once

#include "train/learner.hpp"

namespace tlg {

/// A board, and its weight in the draw for each game.
struct BoardShare {
    Geometry geometry;
    double share = 1;
};

/// How a generation is played and learnt from. It may change from one generation to the next.
struct Recipe {
    std::vector<BoardShare> boards;
    int games = 64;
    /// Visits for each move that is read.
    int playouts = 16;
    float rate = 0.002F;
    /// The latest positions that are learnt from, at least.
    std::size_t window = 10'000;
    std::uint64_t seed = 1;
    /// Threads make no difference to the result.
    int threads = 1;
};

/// All that a run needs to carry on as if it had never stopped.
struct Training {
    Learner learner;
    /// Every one of the run, oldest first.
    std::vector<KeptGame> games{};
    std::int32_t generations = 0;
    /// The lessons in those games.
    std::int64_t positions = 0;

    /// The latest games, which are those that it learns from.
    std::span<const KeptGame> window(const Recipe& recipe) const;

    /// Plays a generation of games with the weights as they stand, and then learns from them and from earlier ones.
    Loss advance(const Recipe& recipe);

    friend bool operator==(const Training&, const Training&) = default;
};

} // namespace tlg
