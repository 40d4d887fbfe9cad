// Highway compiles this file once for each instruction set, by including it in itself.
#include "net/kernels.hpp"
#include "net/layers.hpp"

#include <array>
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
constexpr hn::Rebind<std::int16_t, decltype(sums)> results;
constexpr std::size_t lanes = hn::MaxLanes(floats);

using Sums = hn::Vec<decltype(sums)>;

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

/// Calls `work` with the columns of `in`: as a constant if they are the `Usual`, which spares a register for each row.
template <std::size_t Usual>
void with_depth(const Activations& in, auto work) {
    if (in.columns() == Usual) {
        work(std::integral_constant<std::size_t, Usual>{});
    } else {
        work(in.columns());
    }
}

/// A running sum of products of 16-bit numbers. Some processors keep it in two parts.
struct Accumulator {
    Sums first;
    Sums second;
};

template <Finish How>
HWY_INLINE void finish(const Accumulator& accumulator, const std::int32_t* bias, std::int16_t* out) {
    const Sums sum = hn::Add(hn::RearrangeToOddPlusEven(accumulator.first, accumulator.second), hn::LoadU(sums, bias));
    const Sums value = hn::ShiftRight<weight_bits>(sum);
    if constexpr (How == Finish::rectify) {
        constexpr hn::RebindToUnsigned<decltype(results)> positive; // Narrowing to it stops at 0 for free.
        const auto held = hn::Min(hn::DemoteTo(positive, value), hn::Set(positive, std::uint16_t{largest_hidden}));
        hn::StoreU(hn::BitCast(results, held), results, out);
    } else {
        hn::StoreU(hn::SaturatedAdd(hn::DemoteTo(results, value), hn::LoadU(results, out)), results, out);
    }
}

HWY_INLINE void add_products(const std::int16_t* two_inputs, const std::int16_t* weights, Accumulator& sum) {
    std::int32_t both = 0;
    std::memcpy(&both, two_inputs, sizeof both);
    const auto inputs = hn::BitCast(pairs, hn::Set(sums, both));
#if HWY_TARGET == HWY_AVX3_DL && defined(__GNUC__)
    // These processors multiply and add at once. Highway 1.0 neither does so nor enables the intrinsic.
    asm("vpdpwssd %2, %1, %0" : "+v"(sum.first.raw) : "v"(inputs.raw), "v"(hn::LoadU(pairs, weights).raw));
#else
    sum.first = hn::ReorderWidenMulAccumulate(sums, inputs, hn::LoadU(pairs, weights), sum.first, sum.second);
#endif
}

template <Finish How, std::size_t... Place>
HWY_NOINLINE void apply_tiles(const IntegerLayer& layer, const Activations& in, auto depth, Activations& out,
                              std::index_sequence<Place...> /*tile*/) {
    constexpr std::size_t vectors = sizeof...(Place) / rows;
    const std::size_t width = out.columns();
    for (std::size_t top = 0; top < in.rows(); top += rows) {
        for (std::size_t left = 0; left < width; left += vectors * lanes) {
            std::array tile{(static_cast<void>(Place), Accumulator{hn::Zero(sums), hn::Zero(sums)})...};
            const std::int16_t* weights = &layer.weights[0][2 * left];
            const std::int16_t* inputs = in[top].data();
            for (std::size_t k = 0; k < depth; k += 2, weights += 2 * width) {
                (add_products(inputs + Place / vectors * depth + k, weights + Place % vectors * 2 * lanes, tile[Place]),
                 ...);
            }
            const std::int32_t* bias = &layer.bias[left];
            std::int16_t* corner = &out[top][left];
            (finish<How>(tile[Place], bias + Place % vectors * lanes,
                         corner + Place / vectors * width + Place % vectors * lanes),
             ...);
        }
    }
}

void apply(const IntegerLayer& layer, const Activations& in, Activations& out) {
    with_tile(out.columns(), [&](auto tile) {
        if (layer.finish == Finish::rectify) {
            with_depth<trunk_width>(in, [&](auto depth) { apply_tiles<Finish::rectify>(layer, in, depth, out, tile); });
        } else {
            with_depth<hidden_width>(in,
                                     [&](auto depth) { apply_tiles<Finish::accumulate>(layer, in, depth, out, tile); });
        }
    });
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
HWY_FLATTEN void vectorised(Arguments... arguments) {
    Step(arguments...);
}

void offer_kernels(std::vector<Kernels>& all) {
    all.push_back({hwy::TargetName(HWY_TARGET), apply, vectorised<embed<std::int16_t>>, vectorised<add_overview>,
                   vectorised<exchange<std::int16_t>>, vectorised<gather<std::int16_t>>,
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
