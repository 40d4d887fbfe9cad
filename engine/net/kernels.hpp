#pragma once

#include "net/matrix.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>

/// What nearly all of the network's time goes on: its steps in integers, to play, and a product of floats, to learn.
namespace tlg {

class Inputs;

/// A product is worked out a tile at a time, so its rows and columns come in multiples of these.
inline constexpr std::size_t tile_rows = 6;
inline constexpr std::size_t tile_columns = 16;

/// The rows that hold a board's points.
constexpr std::size_t padded_rows(std::size_t points) {
    return (points + tile_rows - 1) / tile_rows * tile_rows;
}

/// Fixed point: how many bits of an activation are its fraction.
inline constexpr int activation_bits = 8;
/// Four of these can be added without overflow.
inline constexpr std::int16_t largest_hidden = 8191;

using Activations = MatrixOf<std::int16_t>;

/// What becomes of a layer's sums.
enum class Finish : std::uint8_t {
    rectify,    // They are stored, held between 0 and largest_hidden.
    accumulate, // They are added to what is there, with saturation.
};

/// The rounded product of a number and a fraction of 2¹⁵. Processors have one instruction for it.
constexpr std::int16_t fraction_of(std::int16_t number, std::int16_t fraction) {
    return static_cast<std::int16_t>((((number * fraction) >> 14) + 1) >> 1);
}

/// How activations are rounded to bytes, multiplied by others, and made activations again.
///
/// Each row of inputs and each column of weights is scaled to a fixed length. No sum of their products can be more than
/// the product of those lengths, which fits in 16 bits, so a vector holds twice as many sums and they may wrap on the
/// way.
struct ByteProduct {
    static constexpr std::size_t most_inputs = 192;
    /// Rounding adds up to half the root of most_inputs to each.
    static constexpr int length_of_a_row = 127;
    static constexpr int length_of_a_column = 237;
    static_assert((length_of_a_row + 7) * (length_of_a_column + 7) < 1 << 15);
    /// The byte of an input of 0.
    static constexpr std::int16_t zero = 128;

    /// Two fractions: one takes a row to its bytes, and the other takes its sums back.
    struct RowScale {
        std::int16_t down;
        std::int16_t up;
    };

    /// The squares of a row must add up within 31 bits. Trained networks stay near a quarter of that.
    RowScale scale_of(std::int32_t squares) const {
        const float length = std::sqrt(static_cast<float>(std::max(squares, zero * zero)));
        const int up = static_cast<int>(length * (step * 0x1p15F / length_of_a_row)) + 1;
        return {static_cast<std::int16_t>(step * 0x1p30F / static_cast<float>(up)),
                static_cast<std::int16_t>(std::min(up, 32'767))};
    }

    /// A row for each of the kernels' inputs_at_once. An output's weights lie side by side, in bytes unless it has one.
    const MatrixOf<std::int16_t>& weights;
    /// A weight of 1 stands for this, which is at most 1, times its output's fraction.
    float step;
    std::span<const std::int16_t> fractions;
    /// What each output's sum starts from, to make up for the zero.
    std::span<const std::int16_t> start;
    std::span<const std::int16_t> bias;
    Finish finish;
};

/// A matrix of floats, read by rows or by columns.
struct Strided {
    const float* values;
    std::size_t row_step;
    std::size_t column_step;

    static Strided as_is(const Matrix& matrix) { return {matrix.values().data(), matrix.columns(), 1}; }
    static Strided transposed(const Matrix& matrix) { return {matrix.values().data(), 1, matrix.columns()}; }
};

struct Kernels {
    std::string_view name;
    /// How many products one instruction adds to a sum.
    std::size_t inputs_at_once;
    /// Puts each row of `in`, of 48, 96 or 192 numbers, through `product`. Every set of kernels gives the same bits.
    void (*apply)(const ByteProduct& product, const Activations& in, Activations& out);
    /// The steps of layers.hpp, as the compiler vectorises them for these instructions.
    void (*embed)(const Inputs& inputs, const Activations& embedding, Activations& trunk);
    void (*add_overview)(const Inputs& inputs, const Activations& trunk, const MatrixOf<std::int16_t>& weights,
                         std::span<std::int32_t> bias);
    void (*exchange)(const Inputs& inputs, std::size_t block, const Activations& in, Activations& out);
    void (*gather)(const Inputs& inputs, const Activations& trunk, Activations& groups);
    void (*hand_out)(const Inputs& inputs, const Activations& results, Activations& trunk);
    /// out += left × right.
    void (*multiply_add)(Strided left, const Matrix& right, Matrix& out);
    /// Does nothing but multiply and add floats, as fast as these instructions can. Returns the number of operations.
    double (*burn)(std::size_t rounds);
};

/// With no vector instructions: what the others are held to.
const Kernels& plain_kernels();

/// All that this processor can run, the fastest first and the plain ones last.
std::span<const Kernels> available_kernels();

inline const Kernels& best_kernels() {
    return available_kernels().front();
}

} // namespace tlg
