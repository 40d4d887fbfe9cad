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

/// Fixed point: how many bits of an activation and of a weight are its fraction.
inline constexpr int activation_bits = 8;
inline constexpr int weight_bits = 12;
/// Four of these can be added without overflow.
inline constexpr std::int16_t largest_hidden = 8191;

using Activations = MatrixOf<std::int16_t>;

/// What becomes of a layer's sums.
enum class Finish : std::uint8_t {
    rectify,    // They are stored, held between 0 and largest_hidden.
    accumulate, // They are added to what is there, with saturation.
};

struct IntegerLayer {
    /// Row k has the weights of inputs 2k and 2k + 1 side by side for each output, as the instructions want them.
    const MatrixOf<std::int16_t>& weights;
    /// With the fraction bits of both an activation and a weight.
    std::span<const std::int32_t> bias;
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
    /// Puts each row of `in` through `layer`. Every set of kernels gives the same bits.
    void (*apply)(const IntegerLayer& layer, const Activations& in, Activations& out);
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
