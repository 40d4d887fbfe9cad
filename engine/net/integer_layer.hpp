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

/// A dense layer that multiplies bytes. Each row of inputs is scaled to fit them, so a network needs no training for
/// it.
class IntegerLayer {
public:
    IntegerLayer(const Matrix& weights, Finish finish, const Kernels& kernels);

    /// `bias` has the finer_bits.
    void apply(std::span<const std::int32_t> bias, const Activations& in, Activations& out) const;

    /// What is lost in rounding one of an output's weights.
    float remainder(float weight, std::size_t output) const;

    std::size_t outputs() const { return fractions_.size(); }
    std::size_t size() const { return weights_.rows() * kernels_->inputs_at_once * outputs(); }

private:
    float step(std::size_t output) const { return step_ * static_cast<float>(fractions_[output]) * 0x1p-15F; }

    const Kernels* kernels_;
    Finish finish_;
    /// The parts of a ByteProduct.
    MatrixOf<std::int16_t> weights_;
    float step_ = 0;
    std::vector<std::int16_t> fractions_;
    std::vector<std::int16_t> start_;
};

} // namespace tlg
