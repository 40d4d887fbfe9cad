// Highway compiles this file once for each instruction set, by including it in itself.
#include "net/kernels.hpp"
#include "net/layers.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <utility>

// Vectors with no fixed size cannot be kept in arrays, and those processors all have NEON too.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_WANT_AVX3_DL
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "net/vector_kernels.cpp"
#include <hwy/foreach_target.h> // Before highway.h.

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tlg::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR
void offer_kernels(std::vector<Kernels>& /*all*/) {}
#else
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int16_t, tile_columns> shorts;
constexpr hn::Repartition<std::int32_t, decltype(shorts)> words;
constexpr std::size_t lanes = hn::MaxLanes(shorts);
using Shorts = hn::Vec<decltype(shorts)>;

// Each processor multiplies in its own way. The inputs that it takes at once are repeated to fill a word, since to
// load a word into every lane costs no arithmetic. Sums has a sum for each lane of Shorts.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3_DL && defined(__GNUC__)
constexpr std::size_t inputs_at_once = 4;
constexpr hn::Rebind<std::int32_t, decltype(shorts)> sums;
using Sums = hn::Vec<decltype(sums)>;

HWY_INLINE void store_words(Shorts bytes, std::int32_t* out) {
    const auto packed = hn::DemoteTo(hn::Rebind<std::uint8_t, decltype(shorts)>{}, bytes);
    std::memcpy(out, &packed, sizeof packed);
}

HWY_INLINE Sums sums_from(Shorts start) {
    return hn::PromoteTo(sums, start);
}

HWY_INLINE void add_products(std::int32_t word, const std::int16_t* weights, Sums& sum) {
    const auto bytes = hn::LoadU(hn::Repartition<std::int16_t, decltype(sums)>{}, weights);
    // Highway 1.0 neither has this nor enables the intrinsic.
    asm("vpdpbusd %2, %1, %0" : "+v"(sum.raw) : "v"(hn::Set(sums, word).raw), "v"(bytes.raw));
}

HWY_INLINE Shorts totals_of(Sums sum) {
    return {_mm512_cvtepi32_epi16(sum.raw)};
}
#else
using Sums = Shorts;

HWY_INLINE Sums sums_from(Shorts start) {
    return start;
}

HWY_INLINE Shorts totals_of(Sums sum) {
    return sum;
}

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
constexpr std::size_t inputs_at_once = 2;

HWY_INLINE void store_words(Shorts bytes, std::int32_t* out) {
    HWY_ALIGN static constexpr std::array<std::uint8_t, 16> twice{0, 2, 0, 2, 4, 6, 4, 6, 8, 10, 8, 10, 12, 14, 12, 14};
    const auto places = hn::LoadDup128(hn::Repartition<std::uint8_t, decltype(shorts)>{}, twice.data());
    hn::StoreU(hn::BitCast(words, hn::TableLookupBytes(bytes, places)), words, out);
}

HWY_INLINE void add_products(std::int32_t word, const std::int16_t* weights, Sums& sum) {
    sum = hn::Add(sum, Shorts{_mm256_maddubs_epi16(hn::Set(words, word).raw, hn::LoadU(shorts, weights).raw)});
}
#else
constexpr std::size_t inputs_at_once = 1;

HWY_INLINE void store_words(Shorts bytes, std::int32_t* out) {
    hn::StoreU(hn::ZipLower(words, bytes, bytes), words, out);
    hn::StoreU(hn::ZipUpper(words, bytes, bytes), words, out + lanes / 2);
}

HWY_INLINE void add_products(std::int32_t word, const std::int16_t* weights, Sums& sum) {
    sum = hn::Add(sum, hn::Mul(hn::BitCast(shorts, hn::Set(words, word)), hn::LoadU(shorts, weights)));
}
#endif
#endif

/// The words of as many rows as a tile can have.
using Band = std::array<std::array<std::int32_t, ByteProduct::most_inputs / inputs_at_once>, tile_rows>;

template <std::size_t Depth>
HWY_INLINE std::int32_t squares_of(const std::int16_t* row) {
    auto sum = hn::Zero(words);
    auto rest = hn::Zero(words);
    for (std::size_t k = 0; k < Depth; k += lanes) {
        const Shorts values = hn::LoadU(shorts, row + k);
        sum = hn::ReorderWidenMulAccumulate(words, values, values, sum, rest);
    }
    return hn::GetLane(hn::SumOfLanes(words, hn::RearrangeToOddPlusEven(sum, rest)));
}

HWY_INLINE Shorts results_of(const ByteProduct& product, Sums sum, ByteProduct::RowScale scale, std::size_t column) {
    const Shorts weighed = hn::MulFixedPoint15(totals_of(sum), hn::LoadU(shorts, &product.fractions[column]));
    return hn::SaturatedAdd(hn::MulFixedPoint15(weighed, hn::Set(shorts, scale.up)),
                            hn::LoadU(shorts, &product.bias[column]));
}

HWY_INLINE void rectify(Shorts results, std::int16_t* out) {
    hn::StoreU(hn::Clamp(results, hn::Zero(shorts), hn::Set(shorts, largest_hidden)), shorts, out);
}

HWY_INLINE void accumulate(Shorts results, std::int16_t* out) {
    hn::StoreU(hn::SaturatedAdd(results, hn::LoadU(shorts, out)), shorts, out);
}

/// Puts out the sums of a tile that is `Vectors` wide, from the column `left` of the rows at `out`. A tile's places are
/// a pack rather than loops, so that it stays in registers at every level of optimisation.
template <std::size_t Vectors, std::size_t... Place>
HWY_INLINE void finish_tile(const ByteProduct& product, const std::array<Sums, sizeof...(Place)>& tile,
                            const ByteProduct::RowScale* scales, std::size_t left, std::int16_t* out,
                            std::index_sequence<Place...> /*places*/) {
    const std::size_t width = product.fractions.size();
    const std::array results{
        results_of(product, tile[Place], scales[Place / Vectors], left + Place % Vectors * lanes)...};
    std::int16_t* corner = out + left;
    if (product.finish == Finish::rectify) {
        (rectify(results[Place], corner + Place / Vectors * width + Place % Vectors * lanes), ...);
    } else {
        (accumulate(results[Place], corner + Place / Vectors * width + Place % Vectors * lanes), ...);
    }
}

/// In a loop g++ copies every sum at every turn, which with AVX-512's tile takes more registers than there are. The
/// others' additions it reorders, and runs out of registers if it is given too many.
[[maybe_unused]] constexpr int turns_unrolled = inputs_at_once == 4 ? ByteProduct::most_inputs / inputs_at_once : 4;

/// A band through tiles that are `Vectors` wide.
template <std::size_t Depth, std::size_t Vectors, std::size_t... Place>
HWY_NOINLINE void apply_tiles(const ByteProduct& product, const Band& band, const ByteProduct::RowScale* scales,
                              std::int16_t* out, std::index_sequence<Place...> places) {
    constexpr std::size_t stride = (inputs_at_once + 1) / 2; // The shorts that hold an output's weights.
    const std::size_t width = product.fractions.size();
    for (std::size_t top = 0; top < tile_rows; top += sizeof...(Place) / Vectors) {
        for (std::size_t left = 0; left < width; left += Vectors * lanes) {
            std::array tile{sums_from(hn::LoadU(shorts, &product.start[left + Place % Vectors * lanes]))...};
            const std::int16_t* weights = &product.weights[0][stride * left];
#if HWY_COMPILER_GCC_ACTUAL
#pragma GCC unroll turns_unrolled
#endif
            for (std::size_t k = 0; k < Depth / inputs_at_once; ++k, weights += stride * width) {
                (add_products(band[top + Place / Vectors][k], weights + Place % Vectors * lanes * stride, tile[Place]),
                 ...);
            }
            finish_tile<Vectors>(product, tile, scales + top, left, out + top * width, places);
        }
    }
}

/// One row of hidden numbers back to the trunk's width, leaving out the zeros, which rectifying has made half of them.
/// That saves more than a tile of several rows does, but only where an instruction takes one input.
template <std::size_t... Place>
HWY_NOINLINE void narrow_row(const ByteProduct& product, const std::int16_t* in, ByteProduct::RowScale scale,
                             std::int16_t* out, std::index_sequence<Place...> places) {
    static_assert(sizeof...(Place) * 8 == trunk_width, "A vector's mask must be one byte.");
    std::array<std::int32_t, hidden_width> row; // NOLINT(*-member-init)
    std::array<std::uint64_t, (hidden_width + 63) / 64> nonzero{};
    for (std::size_t k = 0; k < hidden_width; k += lanes) {
        const Shorts bytes = hn::MulFixedPoint15(hn::LoadU(shorts, in + k), hn::Set(shorts, scale.down));
        store_words(bytes, &row[k]);
        std::array<std::uint8_t, 8> mask{};
        hn::StoreMaskBits(shorts, hn::Ne(bytes, hn::Zero(shorts)), mask.data());
        nonzero[k / 64] |= std::uint64_t{mask[0]} << k % 64;
    }
    std::array tile{(static_cast<void>(Place), sums_from(hn::Zero(shorts)))...};
    const auto weights_of = rows_of<trunk_width>(product.weights);
    for (std::size_t word = 0; word < nonzero.size(); ++word) {
        for (std::uint64_t left = nonzero[word]; left != 0; left &= left - 1) {
            const std::size_t k = 64 * word + static_cast<std::size_t>(std::countr_zero(left));
            (add_products(row[k], weights_of(k) + Place * lanes, tile[Place]), ...);
        }
    }
    finish_tile<sizeof...(Place)>(product, tile, &scale, 0, out, places);
}

template <std::size_t Depth>
void apply_at(const ByteProduct& product, const Activations& in, Activations& out) {
    constexpr std::size_t most_rows = padded_rows(most_points + 1);
    // The roots are taken apart from the rest, so that they are vectorised too.
    std::array<std::int32_t, most_rows> squares;         // NOLINT(*-member-init)
    std::array<ByteProduct::RowScale, most_rows> scales; // NOLINT(*-member-init)
    const std::size_t rows = in.rows();
    const auto row_of = rows_of<Depth>(in);
    for (std::size_t row = 0; row < rows; ++row) {
        squares[row] = squares_of<Depth>(row_of(row));
    }
    for (std::size_t row = 0; row < rows; ++row) {
        scales[row] = product.scale_of(squares[row]);
    }

    if constexpr (inputs_at_once == 1 && Depth == hidden_width) {
        if (out.columns() == trunk_width) {
            for (std::size_t row = 0; row < rows; ++row) {
                narrow_row(product, row_of(row), scales[row], out[row].data(),
                           std::make_index_sequence<trunk_width / lanes>{});
            }
            return;
        }
    }

    HWY_ALIGN Band band;
    for (std::size_t top = 0; top < rows; top += tile_rows) {
        for (std::size_t row = 0; row < tile_rows; ++row) {
            const Shorts down = hn::Set(shorts, scales[top + row].down);
            for (std::size_t k = 0; k < Depth; k += lanes) {
                const Shorts bytes = hn::MulFixedPoint15(hn::LoadU(shorts, row_of(top + row) + k), down);
                store_words(hn::Add(bytes, hn::Set(shorts, ByteProduct::zero)), &band[row][k / inputs_at_once]);
            }
        }
        if (out.columns() % (3 * lanes) == 0) {
            // Only AVX-512 has the registers for all six rows.
            constexpr std::size_t places = inputs_at_once == 4 ? 3 * tile_rows : 3 * tile_rows / 2;
            apply_tiles<Depth, 3>(product, band, &scales[top], out[top].data(), std::make_index_sequence<places>{});
        } else {
            apply_tiles<Depth, 1>(product, band, &scales[top], out[top].data(), std::make_index_sequence<tile_rows>{});
        }
    }
}

void apply(const ByteProduct& product, const Activations& in, Activations& out) {
    if (in.columns() == trunk_width) {
        apply_at<trunk_width>(product, in, out);
    } else if (in.columns() == hidden_width) {
        apply_at<hidden_width>(product, in, out);
    } else {
        apply_at<TallyRow::width>(product, in, out);
    }
}

constexpr hn::CappedTag<float, tile_columns> floats;
constexpr std::size_t float_lanes = hn::MaxLanes(floats);

template <std::size_t... Place>
void multiply_tiles(Strided left, const Matrix& right, Matrix& out, std::index_sequence<Place...> /*tile*/) {
    constexpr std::size_t vectors = sizeof...(Place) / tile_rows;
    const std::size_t width = out.columns();
    for (std::size_t top = 0; top < out.rows(); top += tile_rows) {
        for (std::size_t column = 0; column < width; column += vectors * float_lanes) {
            float* corner = &out[top][column];
            std::array tile{hn::LoadU(floats, corner + Place / vectors * width + Place % vectors * float_lanes)...};
            const float* factors = left.values + top * left.row_step;
            const float* terms = &right[0][column];
            for (std::size_t k = 0; k < right.rows(); ++k, factors += left.column_step, terms += width) {
                ((tile[Place] = hn::MulAdd(hn::Set(floats, factors[Place / vectors * left.row_step]),
                                           hn::LoadU(floats, terms + Place % vectors * float_lanes), tile[Place])),
                 ...);
            }
            (hn::StoreU(tile[Place], floats, corner + Place / vectors * width + Place % vectors * float_lanes), ...);
        }
    }
}

/// Two vectors a row fill the 16 registers of AVX2. AVX-512 has room for three, and the narrowest matrix needs one.
void multiply_add(Strided left, const Matrix& right, Matrix& out) {
    if constexpr (float_lanes < tile_columns) {
        multiply_tiles(left, right, out, std::make_index_sequence<2 * tile_rows>{});
    } else if (out.columns() % (3 * float_lanes) == 0) {
        multiply_tiles(left, right, out, std::make_index_sequence<3 * tile_rows>{});
    } else {
        multiply_tiles(left, right, out, std::make_index_sequence<tile_rows>{});
    }
}

/// With the widest vectors that there are, even where the kernels use less.
template <std::size_t... Chain>
double burn_chains(std::size_t rounds, std::index_sequence<Chain...> /*chains*/) {
    constexpr hn::ScalableTag<float> widest;
    std::array chains{hn::Set(widest, static_cast<float>(Chain + 2))...};
    for (std::size_t round = 0; round < rounds; ++round) {
        ((chains[Chain] = hn::MulAdd(chains[Chain], hn::Set(widest, 0.999F), hn::Set(widest, 0.001F))), ...);
    }
    // The answer depends on the sums, or the compiler would leave them out.
    const bool positive = (hn::GetLane(chains[Chain]) + ...) > 0;
    return positive ? 2.0 * static_cast<double>(sizeof...(Chain) * hn::Lanes(widest) * rounds) : 0;
}

double burn(std::size_t rounds) {
    return burn_chains(rounds, std::make_index_sequence<2 * tile_rows>{});
}

/// A `Step` in plain C++, with all that it calls, compiled once more for these instructions.
template <auto Step, class... Arguments>
HWY_FLATTEN auto vectorised(Arguments... arguments) {
    return Step(arguments...);
}

void offer_kernels(std::vector<Kernels>& all) {
    all.push_back({hwy::TargetName(HWY_TARGET), inputs_at_once, apply, vectorised<embed<std::int16_t>>,
                   vectorised<add_overview>, vectorised<exchange<std::int16_t>>, vectorised<gather<std::int16_t>>,
                   vectorised<hand_out<std::int16_t>>, multiply_add, burn});
}
#endif

} // namespace
} // namespace tlg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tlg {

HWY_EXPORT(offer_kernels);

std::span<const Kernels> available_kernels() {
    static const std::vector<Kernels> all = [] {
        std::vector<Kernels> found;
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::GetChosenTarget().Update(target);
            HWY_DYNAMIC_DISPATCH(offer_kernels)(found);
        }
        found.push_back(plain_kernels());
        return found;
    }();
    return all;
}

} // namespace tlg
#endif
