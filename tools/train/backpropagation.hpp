#pragma once

#include "net/inputs.hpp"
#include "net/weights.hpp"
#include "train/loss.hpp"

namespace tlg {

/// Runs the network in floats, forwards and then backwards. Each thread needs its own.
class Backpropagation {
public:
    /// Takes up `weights`, which must stay as they are until the next call, and clears the gradient.
    void begin(const Weights& weights);

    /// Adds the gradient of one example's loss.
    Loss add(const Example& example);
    const Weights& gradient() const { return gradient_; }

    /// The head's Output for each point.
    const Matrix& forward(const PlayoutBoard& board);

private:
    /// What a block's way back needs.
    struct Stage {
        Matrix widen_transposed;
        Matrix narrow_transposed;
        Matrix in;
        std::array<float, overview_width> overview{};
        Matrix hidden;
        Matrix exchanged;

        void take_up(const Block& block);
    };

    void widen(const Block& block, Stage& stage);
    void conclude(const Block& block, Stage& stage);
    void back_through_narrow(const Stage& stage, const Matrix& in, const Matrix& slope, Block& gradient);
    void back_through_exchange(std::size_t block);
    void back_through_widen(const Block& block, const Stage& stage, Block& gradient, Matrix& in_slope);
    void back_through_tally(std::size_t tally);

    const Weights* weights_ = nullptr;
    Weights gradient_;
    Inputs inputs_;
    std::vector<Stage> blocks_;
    std::vector<Stage> tallies_;
    Stage head_;
    Matrix trunk_;
    Matrix output_;
    /// The gradients by the numbers of the layers that the way back has reached.
    Matrix output_slope_;
    Matrix trunk_slope_;
    Matrix hidden_slope_;
    Matrix spare_;
};

} // namespace tlg
