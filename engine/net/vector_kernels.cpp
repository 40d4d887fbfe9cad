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

constexpr hn::CappedTag<float, tile_columns> floats;
constexpr hn::RebindToSigned<decltype(floats)> sums;
constexpr hn::Repartition<std::int16_t, decltype(sums)> pairs;
constexpr std::size_t lanes = hn::MaxLanes(floats);

using Sums = hn::Vec<decltype(sums)>;
using Pairs = hn::Vec<decltype(pairs)>;

/// Vectors of four have few registers to spare, least of all in a browser, and do best with a low and wide tile.
constexpr std::size_t rows = lanes == 4 ? 2 : tile_rows;
static_assert(tile_rows % rows == 0);

/// The places of a tile that is `Vectors` wide, row by row. They are a pack rather than loops, so that the tile stays
/// in registers at every level of optimisation.
template <std::size_t Vectors>
using Tile = std::make_index_sequence<rows * Vectors>;

/// Calls `work` with the widest Tile that suits `columns`. Two vectors fill the 16 registers of AVX2. AVX-512 has room
/// for three, and needs no more than one for the narrowest matrix.
void with_tile(std::size_t columns, auto work) {
    if constexpr (lanes < tile_columns) {
        work(Tile<tile_columns / lanes>{});
    } else if (columns % (3 * lanes) == 0) {
        work(Tile<3>{});
    } else {
        work(Tile<1>{});
    }
}

/// A running sum of products. Some processors keep it in two parts.
struct Accumulator {
    Sums first;
    Sums second;
};

#if HWY_TARGET == HWY_AVX3_DL && defined(__GNUC__)
/// These processors multiply bytes. The others want each in 16 bits.
using Operand = std::uint8_t;

HWY_INLINE void store_operands(Pairs bytes, Operand* out) {
    constexpr hn::Rebind<Operand, decltype(pairs)> operands;
    hn::StoreU(hn::TruncateTo(operands, hn::BitCast(hn::RebindToUnsigned<decltype(pairs)>{}, bytes)), operands, out);
}

HWY_INLINE void add_products(Sums inputs, Sums weights, Accumulator& sum) {
    // Highway 1.0 neither has this nor enables the intrinsic.
    asm("vpdpbusd %2, %1, %0" : "+v"(sum.first.raw) : "v"(inputs.raw), "v"(weights.raw));
}
#else
using Operand = std::int16_t;

HWY_INLINE void store_operands(Pairs bytes, Operand* out) {
    hn::StoreU(bytes, pairs, out);
}

HWY_INLINE void add_products(Sums inputs, Sums weights, Accumulator& sum) {
    sum.first = hn::ReorderWidenMulAccumulate(sums, hn::BitCast(pairs, inputs), hn::BitCast(pairs, weights), sum.first,
                                              sum.second);
}
#endif

constexpr std::size_t inputs_in_a_word = sizeof(std::int32_t) / sizeof(Operand);

HWY_INLINE Sums word_at(const Operand* inputs) {
    std::int32_t word = 0;
    std::memcpy(&word, inputs, sizeof word);
    return hn::Set(sums, word);
}

/// The activations of two neighbours in a tile, in order.
HWY_INLINE Pairs results_of(const Accumulator& left, const Accumulator& right, int shift) {
    const auto total = [&](const Accumulator& sum) HWY_ATTR {
        return hn::ShiftRightSame(hn::RearrangeToOddPlusEven(sum.first, sum.second), shift);
    };
    const Pairs results = hn::ReorderDemote2To(pairs, total(left), total(right));
    if constexpr (lanes == 4) {
        return results;
    } else { // Wider vectors take four from each in turn.
        constexpr hn::Repartition<std::uint64_t, decltype(sums)> fours;
        const auto mixed = hn::BitCast(fours, results);
        const auto places = hn::Add(hn::ShiftLeft<1>(hn::And(hn::Iota(fours, 0), hn::Set(fours, lanes / 4 - 1))),
                                    hn::ShiftRight<std::countr_zero(lanes / 4)>(hn::Iota(fours, 0)));
        return hn::BitCast(pairs, hn::TableLookupLanes(mixed, hn::IndicesFromVec(fours, places)));
    }
}

HWY_INLINE void rectify(Pairs results, std::int16_t* out) {
    hn::StoreU(hn::Clamp(results, hn::Zero(pairs), hn::Set(pairs, largest_hidden)), pairs, out);
}

HWY_INLINE void accumulate(Pairs results, std::int16_t* out) {
    hn::StoreU(hn::SaturatedAdd(results, hn::LoadU(pairs, out)), pairs, out);
}

/// The rows of a band of inputs, through tiles that are `Vectors` wide. Each even place and the next lie side by side
/// in `out`.
template <std::size_t Vectors, std::size_t... Place, std::size_t... Couple>
HWY_NOINLINE void apply_tiles(const ByteProduct& product, const Operand* band, std::size_t depth, std::int16_t* out,
                              std::index_sequence<Place...> /*tile*/, std::index_sequence<Couple...> /*halved*/) {
    const std::size_t width = lanes < tile_columns ? product.weights.columns() : Vectors * lanes;
    for (std::size_t row = 0; row < tile_rows; row += sizeof...(Place) / Vectors) {
        for (std::size_t left = 0; left < width; left += Vectors * lanes) {
            const std::int32_t* start = &product.start[left];
            std::array tile{Accumulator{hn::LoadU(sums, start + Place % Vectors * lanes), hn::Zero(sums)}...};
            const std::int32_t* weights = &product.weights[0][left];
            const Operand* inputs = band + row * depth;
            for (const Operand* end = inputs + depth; inputs != end; inputs += inputs_in_a_word, weights += width) {
                (add_products(word_at(inputs + Place / Vectors * depth),
                              hn::LoadU(sums, weights + Place % Vectors * lanes), tile[Place]),
                 ...);
            }
            const std::array results{results_of(tile[2 * Couple], tile[2 * Couple + 1], product.shift)...};
            std::int16_t* corner = out + row * width + left;
            if (product.finish == Finish::rectify) {
                (rectify(results[Couple], corner + 2 * Couple / Vectors * width + 2 * Couple % Vectors * lanes), ...);
            } else {
                (accumulate(results[Couple], corner + 2 * Couple / Vectors * width + 2 * Couple % Vectors * lanes),
                 ...);
            }
        }
    }
}

template <std::size_t Rows, std::size_t Vectors>
void apply_by(const ByteProduct& product, const Activations& in, Activations& out) {
    const std::size_t depth = in.columns();
    const Pairs factor = hn::Set(pairs, product.factor);
    const Pairs zero = hn::Set(pairs, product.zero);
    HWY_ALIGN std::array<Operand, tile_rows * ByteProduct::most_inputs> band; // NOLINT(*-member-init)
    for (std::size_t top = 0; top < in.rows(); top += tile_rows) {
        const std::int16_t* activations = in[top].data();
        for (std::size_t i = 0; i < tile_rows * depth; i += 2 * lanes) {
            store_operands(hn::Add(hn::MulFixedPoint15(hn::LoadU(pairs, activations + i), factor), zero), &band[i]);
        }
        apply_tiles<Vectors>(product, band.data(), depth, out[top].data(), std::make_index_sequence<Rows * Vectors>{},
                             std::make_index_sequence<Rows * Vectors / 2>{});
    }
}

/// AVX-512 has the registers for tiles of whole rows.
void apply(const ByteProduct& product, const Activations& in, Activations& out) {
    if constexpr (lanes < tile_columns) {
        apply_by<rows, tile_columns / lanes>(product, in, out);
    } else if (out.columns() == 6 * lanes) {
        apply_by<3, 6>(product, in, out);
    } else if (out.columns() == 3 * lanes) {
        apply_by<6, 3>(product, in, out);
    } else {
        apply_by<6, 1>(product, in, out);
    }
}

template <std::size_t... Place>
void multiply_tiles(Strided left, const Matrix& right, Matrix& out, std::index_sequence<Place...> /*tile*/) {
    constexpr std::size_t vectors = sizeof...(Place) / rows;
    const std::size_t width = out.columns();
    for (std::size_t top = 0; top < out.rows(); top += rows) {
        for (std::size_t column = 0; column < width; column += vectors * lanes) {
            float* corner = &out[top][column];
            std::array tile{hn::LoadU(floats, corner + Place / vectors * width + Place % vectors * lanes)...};
            const float* factors = left.values + top * left.row_step;
            const float* terms = &right[0][column];
            for (std::size_t k = 0; k < right.rows(); ++k, factors += left.column_step, terms += width) {
                ((tile[Place] = hn::MulAdd(hn::Set(floats, factors[Place / vectors * left.row_step]),
                                           hn::LoadU(floats, terms + Place % vectors * lanes), tile[Place])),
                 ...);
            }
            (hn::StoreU(tile[Place], floats, corner + Place / vectors * width + Place % vectors * lanes), ...);
        }
    }
}

void multiply_add(Strided left, const Matrix& right, Matrix& out) {
    with_tile(out.columns(), [&](auto tile) { multiply_tiles(left, right, out, tile); });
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
    all.push_back({hwy::TargetName(HWY_TARGET), inputs_in_a_word, apply, vectorised<peak_of>,
                   vectorised<embed<std::int16_t>>, vectorised<add_overview>, vectorised<exchange<std::int16_t>>,
                   vectorised<gather<std::int16_t>>, vectorised<hand_out<std::int16_t>>, multiply_add, burn});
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
