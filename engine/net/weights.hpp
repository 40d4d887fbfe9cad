#pragma once

#include "core/bytes.hpp"
#include "core/random.hpp"
#include "net/matrix.hpp"

namespace tlg {

/// Each point carries this many numbers from block to block, and a block widens them to this many.
inline constexpr std::size_t trunk_width = 48;
inline constexpr std::size_t hidden_width = 96;
/// The trunk's first channels are averaged over the board, and every point is told the result.
inline constexpr std::size_t overview_width = 16;
inline constexpr std::size_t most_blocks = 64;

/// The columns of the head's result. The kernels want 16, and the rest are idle.
struct Output {
    /// The logit of a move here. That of a pass is 0.
    static constexpr std::size_t move = 0;
    /// Its tanh is the owner: 1 for the side to play.
    static constexpr std::size_t owner = 1;
    /// The squares of these, with least_variance, add up to the square of the lead's spread.
    static constexpr std::size_t doubt = 2;
    static constexpr std::size_t width = 16;
    static constexpr float least_variance = 0.04F;
};

/// Two dense layers that work on each point alone. Between them, the points exchange what they have found.
struct Block {
    Matrix widen;
    Matrix overview;
    Matrix widen_bias;
    Matrix narrow;
    Matrix narrow_bias;

    friend bool operator==(const Block&, const Block&) = default;
};

/// A network in floats, as it is trained. Gradients and the optimiser's memory have this shape too.
struct Weights {
    /// A row for each Feature.
    Matrix embedding;
    /// Each adds to the trunk.
    std::vector<Block> blocks;
    /// Gives the Output, with no exchange between points.
    Block head;

    static Weights zero(std::size_t blocks);
    static Weights random(std::size_t blocks, Random& random);

    /// Adds blocks until there are `count`. They change no result until they have learnt something.
    void deepen(std::size_t count, Random& random);

    std::vector<Matrix*> matrices();
    std::vector<const Matrix*> matrices() const;

    friend bool operator==(const Weights&, const Weights&) = default;
};

/// A network's file, with 16 bits to a weight.
std::string write_network(const Weights& weights);
tl::expected<Weights, BadFile> read_network(std::string_view bytes);

} // namespace tlg
