#pragma once

#include "net/inputs.hpp"
#include "net/kernels.hpp"
#include "net/weights.hpp"

#include <cstring>
#include <tuple>

/// The steps between the products, which are the same in integers and in floats.
namespace tlg {

/// The hidden channels are six slices of 16, and each slice carries its findings to other points in its own way.
struct Slice {
    static constexpr std::size_t width = 16;

    static constexpr std::size_t itself = 0;
    static constexpr std::size_t sides = width; // Two slices.
    static constexpr std::size_t diagonals = 3 * width;
    static constexpr std::size_t twin = 4 * width;
    static constexpr std::size_t chain = 5 * width;
};
static_assert(Slice::chain + Slice::width == hidden_width);

/// Sets `Width` numbers to the sum of as many from each of `sources`. The copy lets the compiler use vectors.
template <std::size_t Width, class Number, std::size_t Count>
inline void add_up(const std::array<const Number*, Count>& sources, Number* out) {
    std::array<Number, Width> sum{};
#ifdef __GNUC__
#pragma GCC unroll 4 // Unrolled whole, it is no longer seen as a loop to vectorise.
#endif
    for (std::size_t i = 0; i < Width; ++i) {
        sum[i] = std::apply([i](auto... source) { return static_cast<Number>((source[i] + ...)); }, sources);
    }
    std::memcpy(out, sum.data(), sizeof sum);
}

template <class Number>
inline void copy_slice(const Number* source, Number* out) {
    std::memcpy(out, source, Slice::width * sizeof(Number));
}

/// Starts each point's trunk as the sum of its features' rows.
template <class Number>
void embed(const Inputs& inputs, const MatrixOf<Number>& embedding, MatrixOf<Number>& trunk) {
    for (std::size_t spot = 0; spot < inputs.grid().size(); ++spot) {
        std::array<const Number*, features_per_point> rows{};
        for (std::size_t i = 0; i < features_per_point; ++i) {
            rows[i] = embedding[inputs.features()[spot][i]].data();
        }
        add_up<trunk_width>(rows, trunk[spot].data());
    }
    std::ranges::fill(trunk.values().subspan(inputs.grid().size() * trunk_width), Number{});
}

/// The sum over the board of the channels that make the overview.
template <class Sum, class Number>
std::array<Sum, overview_width> board_total(const Grid& grid, const MatrixOf<Number>& trunk) {
    std::array<Sum, overview_width> total{};
    for (std::size_t spot = 0; spot < grid.size(); ++spot) {
        for (std::size_t i = 0; i < overview_width; ++i) {
            total[i] += trunk[spot][i];
        }
    }
    return total;
}

/// Adds the board's mean, through `weights`, to a layer's `bias`.
inline void add_overview(const Inputs& inputs, const MatrixOf<std::int16_t>& trunk,
                         const MatrixOf<std::int16_t>& weights, std::span<std::int32_t> bias) {
    const auto total = board_total<std::int32_t>(inputs.grid(), trunk);
    for (std::size_t k = 0; k < overview_width; ++k) {
        const auto mean = static_cast<std::int16_t>(total[k] / static_cast<int>(inputs.grid().size()));
        for (std::size_t i = 0; i < bias.size(); ++i) {
            // Wraps as the kernels' sums do, though no trained network comes near that.
            bias[i] = static_cast<std::int32_t>(static_cast<std::uint32_t>(bias[i]) +
                                                static_cast<std::uint32_t>(mean * weights[k][i]));
        }
    }
}

/// Gives each point the sums over its neighbours and over its diagonals, and its twin's slice. The other two slices
/// are copied. Every link goes both ways, so this is its own transpose, and carries gradients back too.
template <class Number>
void exchange_nearby(const Grid& grid, const MatrixOf<Number>& in, MatrixOf<Number>& out) {
    static constexpr std::array<Number, hidden_width> nothing{};
    const std::size_t points = grid.size();
    const Number* first = in.values().data();
    const auto from = [&](std::size_t slice, auto... spots) {
        return std::array{((spots < points ? first + spots * hidden_width : nothing.data()) + slice)...};
    };
    for (std::size_t spot = 0; spot < points; ++spot) {
        const auto& [sides, diagonals, twin] = grid.links(spot);
        Number* row = out[spot].data();
        copy_slice(from(Slice::itself, spot)[0], row + Slice::itself);
        // One at a time, since the two together straddle a cache line.
        for (const std::size_t slice : {Slice::sides, Slice::sides + Slice::width}) {
            add_up<Slice::width>(from(slice, sides[0], sides[1], sides[2], sides[3]), row + slice);
        }
        add_up<Slice::width>(from(Slice::diagonals, diagonals[0], diagonals[1], diagonals[2], diagonals[3]),
                             row + Slice::diagonals);
        copy_slice(from(Slice::twin, twin)[0], row + Slice::twin);
        copy_slice(from(Slice::chain, spot)[0], row + Slice::chain);
    }
    std::ranges::fill(out.values().subspan(points * hidden_width), Number{});
}

/// Combines the chain's slice over each chain or group, and gives all its stones the result.
template <class Number, class Combine>
void pool(std::span<const Inputs::Member> members, MatrixOf<Number>& hidden, Combine combine) {
    for (const auto [stone, head] : members) {
        std::array<Number, Slice::width> pooled{};
        for (std::size_t i = 0; i < Slice::width; ++i) {
            pooled[i] = combine(hidden[head][Slice::chain + i], hidden[stone][Slice::chain + i]);
        }
        copy_slice(pooled.data(), &hidden[head][Slice::chain]);
    }
    for (const auto [stone, head] : members) {
        copy_slice(&hidden[head][Slice::chain], &hidden[stone][Slice::chain]);
    }
}

/// A chain takes the largest value among its stones, so that one eye is not lost in the mean of forty stones.
template <class Number>
void exchange(const Inputs& inputs, std::size_t block, const MatrixOf<Number>& in, MatrixOf<Number>& out) {
    exchange_nearby(inputs.grid(), in, out);
    pool(inputs.members(block), out, [](Number a, Number b) { return a > b ? a : b; });
}

/// Adds a `share` of one trunk's width of numbers to another.
template <class Number>
inline void add_share(const Number* source, float share, Number* out) {
    std::array<Number, trunk_width> part{};
    if constexpr (std::is_integral_v<Number>) {
        // Processors have one instruction for such a rounded product. Every share is less than 1.
        const auto factor = static_cast<std::int16_t>(share * 0x1p15F);
        for (std::size_t i = 0; i < trunk_width; ++i) {
            part[i] = static_cast<Number>((((source[i] * factor) >> 14) + 1) >> 1);
        }
    } else {
        std::transform(source, source + trunk_width, part.begin(), [share](float value) { return share * value; });
    }
    add_up<trunk_width>(std::array<const Number*, 2>{part.data(), out}, out);
}

/// The rows of a tally's matrices. There is always one to spare, so that they are never empty.
inline std::size_t tally_rows(const Inputs& inputs) {
    return padded_rows(inputs.rivals().size() + 1);
}

/// Fills in each group's row of a tally.
template <class Number>
void gather(const Inputs& inputs, const MatrixOf<Number>& trunk, MatrixOf<Number>& groups) {
    groups.clear(tally_rows(inputs), TallyRow::width);
    for (const auto [spot, group, share] : inputs.stones()) {
        add_share(trunk[spot].data(), share, &groups[group][TallyRow::stones]);
    }
    for (const auto [spot, group, share] : inputs.liberties()) {
        add_share(trunk[spot].data(), share, &groups[group][TallyRow::liberties]);
    }
    for (std::size_t group = 0; group < inputs.rivals().size(); ++group) {
        if (const auto rival = inputs.rivals()[group]) {
            std::ranges::copy(groups[*rival].first(TallyRow::rival), &groups[group][TallyRow::rival]);
        }
    }
}

/// Adds each group's result of a tally to its stones and its liberties.
template <class Number>
void hand_out(const Inputs& inputs, const MatrixOf<Number>& results, MatrixOf<Number>& trunk) {
    const auto add = [&](std::span<const Inputs::Part> parts, std::size_t column) {
        for (const Inputs::Part& part : parts) {
            Number* row = trunk[part.spot].data();
            add_up<trunk_width>(std::array<const Number*, 2>{row, &results[part.group][column]}, row);
        }
    };
    add(inputs.stones(), TallyRow::stones);
    add(inputs.liberties(), TallyRow::liberties);
}

} // namespace tlg
