#pragma once

#include "net/matrix.hpp"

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

/// How activations are rounded to unsigned bytes, multiplied by signed ones, and made activations again.
struct ByteProduct {
    static constexpr std::size_t most_inputs = 192;
    static constexpr int factor_bits = 15;

    /// An input's byte is its rounded product with this fraction, plus `zero`.
    std::int16_t factor;
    std::int16_t zero;
    /// A column for each of 16, 48 or 96 outputs. Each word has the weights of the kernels' inputs_in_a_word.
    const MatrixOf<std::int32_t>& weights;
    /// What each sum starts from.
    std::span<const std::int32_t> start;
    /// The bits that a sum has beyond an activation's.
    int shift;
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
    /// How many products one instruction adds up in 32 bits. Their weights lie side by side, the first lowest.
    std::size_t inputs_in_a_word;
    /// Puts each row of `in` through `product`. Every set of kernels gives the same bits.
    void (*apply)(const ByteProduct& product, const Activations& in, Activations& out);
    /// The steps of layers.hpp, as the compiler vectorises them for these instructions.
    int (*peak_of)(const Activations& in);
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
