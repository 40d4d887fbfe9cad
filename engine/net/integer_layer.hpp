#pragma once

#include "net/kernels.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tlg {

/// Fixed point: how many bits of a bias are its fraction, beyond those of an activation.
inline constexpr int finer_bits = 12;

/// `matrix` in fixed point, with that many `bits` of fraction.
template <class Integer>
MatrixOf<Integer> quantised(const Matrix& matrix, int bits) {
    constexpr double most = std::numeric_limits<Integer>::max();
    const double scale = std::ldexp(1.0, bits);
    MatrixOf<Integer> result{matrix.rows(), matrix.columns()};
    std::ranges::transform(matrix.values(), result.values().begin(), [&](float value) {
        return static_cast<Integer>(std::lrint(std::clamp(value * scale, -most, most)));
    });
    return result;
}

/// A dense layer that multiplies bytes. Its inputs are scaled to fit them anew for each position, so a network needs
/// no training for it.
class IntegerLayer {
public:
    /// The inputs of a layer that accumulates must not be negative.
    IntegerLayer(const Matrix& weights, Finish finish, const Kernels& kernels);

    /// What `weights` become in such a layer.
    static Matrix rounded(Matrix weights);

    /// `bias` has the finer_bits.
    void apply(std::span<const std::int32_t> bias, const Activations& in, Activations& out) const;

    std::size_t outputs() const { return words_.columns(); }
    std::size_t size() const { return words_.values().size() * kernels_->inputs_in_a_word; }

private:
    const Kernels* kernels_;
    Finish finish_;
    /// The byte of an input of 0.
    std::int16_t zero_;
    /// A weight's step is this ByteProduct::factor, halved `halvings_` times.
    int factor_ = 0;
    int halvings_ = 0;
    MatrixOf<std::int32_t> words_;
    /// For each output, what the bytes' zero adds to its sum.
    std::vector<std::int32_t> surplus_;
};

} // namespace tlg
