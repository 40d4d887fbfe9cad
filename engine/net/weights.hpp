#pragma once

#include "core/bytes.hpp"
#include "core/random.hpp"
#include "net/matrix.hpp"

#include <optional>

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

/// A group's row in a tally, of which each part is as wide as the trunk. Its result has only the first two.
struct TallyRow {
    /// The mean of its stones' trunks, and what is added to each of them.
    static constexpr std::size_t stones = 0;
    /// The sum of its liberties' trunks, and what is added to each of them.
    static constexpr std::size_t liberties = trunk_width;
    /// Those two again, of its rival.
    static constexpr std::size_t rival = 2 * trunk_width;
    static constexpr std::size_t width = 4 * trunk_width;

    /// The one that follows a block, if any does: every second one has a tally.
    static constexpr std::optional<std::size_t> after(std::size_t block, std::size_t tallies) {
        return block % 2 == 1 && block / 2 < tallies ? std::optional{block / 2} : std::nullopt;
    }
};

/// Two dense layers that work on each point or group alone. Between them, points exchange what they have found.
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
    /// Each weighs the groups against their rivals, and adds to the trunk too.
    std::vector<Block> tallies;
    /// Gives the Output, with no exchange between points.
    Block head;

    static Weights zero(std::size_t blocks, std::size_t tallies);
    static Weights random(std::size_t blocks, Random& random);

    /// Adds blocks until there are `count`, and their tallies. They change no result until they have learnt something.
    void deepen(std::size_t count, Random& random);

    /// With the same shape.
    Weights zeroed() const { return zero(blocks.size(), tallies.size()); }

    std::vector<Matrix*> matrices();
    std::vector<const Matrix*> matrices() const;

    friend bool operator==(const Weights&, const Weights&) = default;
};

/// How many blocks and tallies there are. It comes back as weights that are all 0.
void put_shape(ByteWriter& out, const Weights& weights);
Weights get_shape(ByteReader& in);

/// A network's file, with 16 bits to a weight.
std::string write_network(const Weights& weights);
tl::expected<Weights, BadFile> read_network(std::string_view bytes);

} // namespace tlg
