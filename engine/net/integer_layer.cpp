#include "net/integer_layer.hpp"

#include "net/weights.hpp"

#include <array>
#include <bit>

namespace tlg {
namespace {

constexpr int largest_weight = 127;
constexpr std::int16_t middle_byte = 128;
constexpr int largest_byte = 255;

/// No finer than a bias can follow.
float step_of(const Matrix& weights) {
    const auto [least, most] = std::ranges::minmax(weights.values());
    return std::max({most / largest_weight, -least / largest_weight, 1.F / (1U << finer_bits)});
}

} // namespace

Matrix IntegerLayer::rounded(Matrix weights) {
    const float step = step_of(weights);
    for (float& weight : weights.values()) {
        weight = step * std::round(weight / step);
    }
    return weights;
}

IntegerLayer::IntegerLayer(const Matrix& weights, Finish finish, const Kernels& kernels)
    : kernels_{&kernels},
      finish_{finish},
      zero_{finish == Finish::rectify ? middle_byte : std::int16_t{0}},
      words_{weights.rows() / kernels.inputs_in_a_word, weights.columns()},
      surplus_(weights.columns()) {
    const float step = step_of(weights);
    int exponent = 0;
    factor_ = static_cast<int>(std::lround(std::frexp(step, &exponent) * ((1 << ByteProduct::factor_bits) - 1)));
    halvings_ = -exponent;

    const std::size_t bits = 32 / kernels.inputs_in_a_word;
    for (std::size_t k = 0; k < weights.rows(); ++k) {
        for (std::size_t column = 0; column < outputs(); ++column) {
            const auto weight = static_cast<std::int32_t>(std::lround(weights[k][column] / step));
            const std::uint32_t field = static_cast<std::uint32_t>(weight) & ~0U >> (32 - bits);
            words_[k / kernels.inputs_in_a_word][column] |=
                static_cast<std::int32_t>(field << k % kernels.inputs_in_a_word * bits);
            surplus_[column] += zero_ * weight;
        }
    }
}

void IntegerLayer::apply(std::span<const std::int32_t> bias, const Activations& in, Activations& out) const {
    // The inputs take the weights' factor and as few of their halvings as they need, and the sums take the rest.
    const auto excess = (kernels_->peak_of(in) * factor_ >> ByteProduct::factor_bits) / (largest_byte - zero_);
    const auto halvings = static_cast<int>(std::bit_width(static_cast<unsigned>(excess)));
    const int shift = std::max(halvings_ - halvings, 0);

    std::array<std::int32_t, hidden_width> start{};
    for (std::size_t i = 0; i < bias.size(); ++i) {
        // Half a step makes the shift round to the nearest.
        start[i] = (bias[i] >> (finer_bits - shift)) + (1 << shift >> 1) - surplus_[i];
    }
    kernels_->apply({static_cast<std::int16_t>(factor_ >> halvings), zero_, words_, start, shift, finish_}, in, out);
}

} // namespace tlg
