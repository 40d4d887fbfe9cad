#include "net/kernels.hpp"
#include "net/layers.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace tlg {
namespace {

std::int16_t saturated(std::int32_t value) {
    using Limits = std::numeric_limits<std::int16_t>;
    return static_cast<std::int16_t>(std::clamp<std::int32_t>(value, Limits::min(), Limits::max()));
}

void plain_apply(const ByteProduct& product, const Activations& in, Activations& out) {
    for (std::size_t row = 0; row < in.rows(); ++row) {
        const std::span inputs = in[row];
        const auto squares = std::inner_product(inputs.begin(), inputs.end(), inputs.begin(), std::int64_t{0});
        const auto [down, up] = product.scale_of(static_cast<std::int32_t>(squares));
        for (std::size_t column = 0; column < out.columns(); ++column) {
            std::int32_t sum = product.start[column];
            for (std::size_t k = 0; k < inputs.size(); ++k) {
                sum += (fraction_of(inputs[k], down) + ByteProduct::zero) * product.weights[k][column];
            }
            const std::int16_t scaled =
                fraction_of(fraction_of(static_cast<std::int16_t>(sum), product.fractions[column]), up);
            const std::int16_t value = saturated(scaled + product.bias[column]);
            out[row][column] = product.finish == Finish::rectify ? std::clamp<std::int16_t>(value, 0, largest_hidden)
                                                                 : saturated(out[row][column] + value);
        }
    }
}

void plain_multiply_add(Strided left, const Matrix& right, Matrix& out) {
    for (std::size_t row = 0; row < out.rows(); ++row) {
        for (std::size_t k = 0; k < right.rows(); ++k) {
            const float factor = left.values[row * left.row_step + k * left.column_step];
            for (std::size_t column = 0; column < out.columns(); ++column) {
                out[row][column] += factor * right[k][column];
            }
        }
    }
}

double plain_burn(std::size_t rounds) {
    std::array<float, 48> sums{};
    std::iota(sums.begin(), sums.end(), 0.F);
    for (std::size_t round = 0; round < rounds; ++round) {
        std::ranges::transform(sums, sums.begin(), [](float sum) { return sum * 0.999F + 0.001F; });
    }
    return std::reduce(sums.begin(), sums.end()) > 0 ? 2.0 * static_cast<double>(sums.size() * rounds) : 0;
}

} // namespace

const Kernels& plain_kernels() {
    static constexpr Kernels kernels{"plain", 1,        plain_apply,        embed,     add_overview, exchange,
                                     gather,  hand_out, plain_multiply_add, plain_burn};
    return kernels;
}

} // namespace tlg
