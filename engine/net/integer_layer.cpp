#include "net/integer_layer.hpp"

#include "net/weights.hpp"

#include <array>

namespace tlg {
namespace {

constexpr float largest_weight = 127;

/// The finest that keeps a column within its length, and each weight in a byte. Some processors add two products in 16
/// bits with saturation, so the sum of each pair of weights may not pass 128 either, once they are rounded.
float step_of(std::span<const float> column) {
    double squares = 0;
    float largest = 0;
    for (std::size_t k = 0; k < column.size(); ++k) {
        squares += static_cast<double>(column[k]) * column[k];
        largest = std::max({largest, std::abs(column[k]), std::abs(column[k] + column[k ^ 1U])});
    }
    const auto length = static_cast<float>(std::sqrt(squares));
    return std::clamp(std::max(length / ByteProduct::length_of_a_column, largest / largest_weight), 1e-9F, 0.5F);
}

long in_steps(float weight, float step) {
    return std::lrint(std::clamp(weight / step, -largest_weight, largest_weight));
}

} // namespace

IntegerLayer::IntegerLayer(const Matrix& weights, Finish finish, const Kernels& kernels)
    : kernels_{&kernels}, finish_{finish} {
    const Matrix columns = weights.transposed();
    for (std::size_t column = 0; column < columns.rows(); ++column) {
        step_ = std::max(step_, 1.001F * step_of(columns[column]));
    }

    const std::size_t together = kernels.inputs_at_once;
    const std::size_t bits = together == 1 ? 16 : 8;
    weights_ = {weights.rows() / together, weights.columns() * together * bits / 16};
    for (std::size_t column = 0; column < columns.rows(); ++column) {
        fractions_.push_back(static_cast<std::int16_t>(std::ceil(step_of(columns[column]) / step_ * 0x1p15F)));
        long surplus = 0;
        for (std::size_t k = 0; k < weights.rows(); ++k) {
            const long weight = in_steps(weights[k][column], step(column));
            const std::size_t place = (column * together + k % together) * bits;
            std::int16_t& word = weights_[k / together][place / 16];
            word = static_cast<std::int16_t>(word | (weight & ((1 << bits) - 1)) << place % 16);
            surplus += ByteProduct::zero * weight;
        }
        start_.push_back(static_cast<std::int16_t>(-surplus));
    }
}

float IntegerLayer::remainder(float weight, std::size_t output) const {
    return weight - static_cast<float>(in_steps(weight, step(output))) * step(output);
}

void IntegerLayer::apply(std::span<const std::int32_t> bias, const Activations& in, Activations& out) const {
    std::array<std::int16_t, hidden_width> rounded{};
    std::ranges::transform(bias, rounded.begin(), [](std::int32_t value) {
        return static_cast<std::int16_t>(((value >> (finer_bits - 1)) + 1) >> 1);
    });
    kernels_->apply({weights_, step_, fractions_, start_, rounded, finish_}, in, out);
}

} // namespace tlg
