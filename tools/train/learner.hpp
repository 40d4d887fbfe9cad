#pragma once

#include "train/backpropagation.hpp"

namespace tlg {

/// Weights that are being fitted, with the optimiser's memory.
struct Learner {
    explicit Learner(const Weights& start);

    /// Adds blocks until there are `count`.
    void deepen(std::size_t count, Random& random);

    /// A turn of a kept game.
    struct Source {
        const KeptGame* game;
        std::size_t turn;
    };

    /// Takes one step on each batch of `sources`, in order. The threads make no difference to the result.
    Loss learn(std::span<const Source> sources, float rate, Random& random, int threads);

    static constexpr std::size_t batch_size = 64;

    Weights weights;
    /// A running mean of the weights, which is stronger than the latest ones. This is what plays.
    Weights mean;
    /// Running means of the gradient and of its square.
    Weights momentum;
    Weights energy;
    std::int64_t steps = 0;

    friend bool operator==(const Learner&, const Learner&) = default;
};

} // namespace tlg
