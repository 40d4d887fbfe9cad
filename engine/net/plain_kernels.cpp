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
    constexpr int half = 1 << (ByteProduct::factor_bits - 1);
    for (std::size_t row = 0; row < in.rows(); ++row) {
        for (std::size_t column = 0; column < out.columns(); ++column) {
            std::int32_t sum = product.start[column];
            for (std::size_t k = 0; k < in.columns(); ++k) {
                const int byte = ((in[row][k] * product.factor + half) >> ByteProduct::factor_bits) + product.zero;
                sum += byte * product.weights[k][column];
            }
            const std::int16_t value = saturated(sum >> product.shift);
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
    static constexpr Kernels kernels{"plain", 1,        plain_apply,        peak_of,   embed, add_overview, exchange,
                                     gather,  hand_out, plain_multiply_add, plain_burn};
    return kernels;
}

} // namespace tlg
