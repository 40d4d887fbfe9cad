#pragma once

#include "net/inputs.hpp"
#include "net/integer_layer.hpp"
#include "net/weights.hpp"

namespace tlg {

/// What the network makes of a position without reading.
struct Evaluation {
    struct Choice {
        /// no_cell for a pass.
        Cell cell = no_cell;
        float probability = 0;

        friend bool operator==(const Choice&, const Choice&) = default;
    };

    static constexpr float owned = 127;

    /// The likeliest first.
    std::vector<Choice> choices;
    /// For each point of the Grid, from `owned` for Yin's to its negative for Yang's.
    std::vector<std::int8_t> owners;
    /// Yin's area less Yang's at the end, and the scale of the logistic distribution round that.
    float area_lead = 0;
    float spread = 0;

    /// A game that has been played to the last point is worth its count.
    static Evaluation counted(const PlayoutBoard& board);

    float yin_wins(double komi) const;
    std::size_t bytes() const { return sizeof *this + choices.capacity() * sizeof(Choice) + owners.capacity(); }

    friend bool operator==(const Evaluation&, const Evaluation&) = default;
};

/// Weights made ready to play with, in integers. Any number of threads may use one.
class Network {
public:
    /// One thread's memory for evaluating.
    struct Scratch {
        Inputs inputs;
        Activations trunk;
        Activations hidden;
        Activations exchanged;
        Activations groups;
        Activations output;
    };

    /// `kernels` must outlive it.
    explicit Network(const Weights& weights, const Kernels& kernels = best_kernels());

    Evaluation evaluate(const PlayoutBoard& board, Scratch& scratch) const;

    /// The multiplications and additions in the points' dense layers, for one evaluation.
    double operations(Geometry geometry) const;

private:
    struct IntegerBlock {
        IntegerBlock(const Block& block, const Kernels& kernels);

        IntegerLayer widen;
        MatrixOf<std::int16_t> overview;
        MatrixOf<std::int32_t> widen_bias;
        IntegerLayer narrow;
        MatrixOf<std::int32_t> narrow_bias;
    };

    void widen(const IntegerBlock& block, const Activations& in, Scratch& scratch) const;
    void conclude(const IntegerBlock& block, const Activations& in, Scratch& scratch) const;

    const Kernels* kernels_;
    MatrixOf<std::int16_t> embedding_;
    std::vector<IntegerBlock> blocks_;
    std::vector<IntegerBlock> tallies_;
    IntegerBlock head_;
};

} // namespace tlg
