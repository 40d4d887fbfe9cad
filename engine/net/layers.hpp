#pragma once

#include "net/inputs.hpp"
#include "net/kernels.hpp"
#include "net/weights.hpp"

#include <ranges>
#include <tuple>

// Tells g++ that a loop's turns are independent. It would unroll a short one whole, and then fail to vectorise it.
#if defined(__GNUC__) && !defined(__clang__)
#define TLG_VECTOR_LOOP _Pragma("GCC unroll 4") _Pragma("GCC ivdep")
#else
#define TLG_VECTOR_LOOP
#endif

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

/// The rows of a matrix whose width is known, which spares each a multiplication.
template <std::size_t Width>
auto rows_of(auto& matrix) {
    return [first = matrix.values().data()](std::size_t row) { return first + row * Width; };
}

/// Sets `Width` numbers to the sum of as many from each of `sources`.
template <std::size_t Width, class Number, std::size_t Count>
inline void add_up(const std::array<const Number*, Count>& sources, Number* __restrict out) {
    TLG_VECTOR_LOOP
    for (std::size_t i = 0; i < Width; ++i) {
        out[i] = std::apply([i](auto... source) { return static_cast<Number>((source[i] + ...)); }, sources);
    }
}

/// Adds one trunk's width of numbers to another.
template <class Number>
inline void add_row(const Number* __restrict source, Number* __restrict out) {
    TLG_VECTOR_LOOP
    for (std::size_t i = 0; i < trunk_width; ++i) {
        out[i] = static_cast<Number>(out[i] + source[i]);
    }
}

template <class Number>
inline void copy_slice(const Number* source, Number* out) {
    add_up<Slice::width>(std::array{source}, out);
}

/// Fixed point: a point adds up many features, and their roundings too, so they have a longer fraction than
/// activations.
inline constexpr int embedding_bits = 10;

/// Starts each point's trunk as the sum of its features' rows.
template <class Number>
void embed(const Inputs& inputs, const MatrixOf<Number>& embedding, MatrixOf<Number>& trunk) {
    const auto row_of = rows_of<trunk_width>(embedding);
    for (Number* out = trunk.values().data(); const Features& features : inputs.features()) {
        add_up<trunk_width>(std::apply([&](auto... feature) { return std::array{row_of(feature)...}; }, features), out);
        if constexpr (std::is_integral_v<Number>) {
            TLG_VECTOR_LOOP
            for (std::size_t i = 0; i < trunk_width; ++i) {
                out[i] = fraction_of(out[i], 1 << (15 + activation_bits - embedding_bits));
            }
        }
        out += trunk_width;
    }
    std::ranges::fill(trunk.values().subspan(inputs.grid().size() * trunk_width), Number{});
}

/// Sets `Width` numbers to a `share` of the sum of the trunk's first channels at some `spots`. Integers are rounded
/// only once, or little would be left of a stone among hundreds.
template <std::size_t Width, class Number>
inline void pool(const MatrixOf<Number>& trunk, const auto& spots, float share, Number* __restrict out) {
    std::array<decltype(Number{} + Number{}), Width> total{};
    const auto row_of = rows_of<trunk_width>(trunk);
    for (const std::size_t spot : spots) {
        TLG_VECTOR_LOOP
        for (std::size_t i = 0; i < Width; ++i) {
            total[i] += row_of(spot)[i];
        }
    }
    TLG_VECTOR_LOOP
    for (std::size_t i = 0; i < Width; ++i) {
        if constexpr (std::is_integral_v<Number>) {
            const auto doubled = static_cast<int>(static_cast<float>(total[i]) * (2 * share));
            out[i] = static_cast<Number>(doubled - doubled / 2);
        } else {
            out[i] = total[i] * share;
        }
    }
}

/// The mean over the board of the channels that make the overview.
template <class Number>
std::array<Number, overview_width> overview_of(const Grid& grid, const MatrixOf<Number>& trunk) {
    std::array<Number, overview_width> means{};
    pool<overview_width>(trunk, std::views::iota(std::size_t{0}, grid.size()), 1 / static_cast<float>(grid.size()),
                         means.data());
    return means;
}

/// Adds the board's mean, through `weights`, to a layer's `bias`.
inline void add_overview(const Inputs& inputs, const MatrixOf<std::int16_t>& trunk,
                         const MatrixOf<std::int16_t>& weights, std::span<std::int32_t> bias) {
    const auto means = overview_of(inputs.grid(), trunk);
    for (std::size_t left = 0; left < bias.size(); left += tile_columns) {
        // They wrap, though no trained network comes near that.
        std::array<std::uint32_t, tile_columns> sums{};
        for (std::size_t k = 0; k < overview_width; ++k) {
            TLG_VECTOR_LOOP
            for (std::size_t i = 0; i < tile_columns; ++i) {
                sums[i] += static_cast<std::uint32_t>(means[k] * weights[k][left + i]);
            }
        }
        for (std::size_t i = 0; i < tile_columns; ++i) {
            bias[left + i] = static_cast<std::int32_t>(static_cast<std::uint32_t>(bias[left + i]) + sums[i]);
        }
    }
}

/// Gives each point the sums over its neighbours and over its diagonals, and its twin's slice. The other two slices
/// are copied. Every link goes both ways, so this is its own transpose, and carries gradients back too.
template <class Number>
void exchange_nearby(const Grid& grid, const MatrixOf<Number>& in, MatrixOf<Number>& out) {
    static constexpr std::array<Number, hidden_width> nothing{};
    const std::size_t points = grid.size();
    std::array<const Number*, most_points + 1> rows; // NOLINT(*-member-init)
    for (std::size_t spot = 0; spot < points; ++spot) {
        rows[spot] = in.values().data() + spot * hidden_width;
    }
    rows[points] = nothing.data();
    const auto from = [&](std::size_t slice, const std::array<Spot, 4>& spots) {
        return std::apply([&](auto... spot) { return std::array{rows[spot] + slice...}; }, spots);
    };
    Number* row = out.values().data();
    for (const Number* const* own = rows.data(); const auto& [sides, diagonals, twin] : grid.links()) {
        // The two slices of the sides go one at a time, since together they straddle a cache line.
        const std::array sources{from(Slice::sides, sides), from(Slice::sides + Slice::width, sides),
                                 from(Slice::diagonals, diagonals)};
        add_up<Slice::width>(sources[0], row + Slice::sides);
        add_up<Slice::width>(sources[1], row + Slice::sides + Slice::width);
        add_up<Slice::width>(sources[2], row + Slice::diagonals);
        copy_slice(*own + Slice::itself, row + Slice::itself);
        copy_slice(rows[twin] + Slice::twin, row + Slice::twin);
        copy_slice(*own++ + Slice::chain, row + Slice::chain);
        row += hidden_width;
    }
    std::ranges::fill(out.values().subspan(points * hidden_width), Number{});
}

/// A chain or a group takes the largest value among its stones, so that one eye is not lost in the mean of forty.
template <class Number>
void exchange(const Inputs& inputs, std::size_t block, const MatrixOf<Number>& in, MatrixOf<Number>& out) {
    exchange_nearby(inputs.grid(), in, out);
    const auto slice_of = [row_of = rows_of<hidden_width>(out)](Spot spot) { return row_of(spot) + Slice::chain; };
    const auto raise = [](const Number* __restrict source, Number* __restrict largest) {
        TLG_VECTOR_LOOP
        for (std::size_t i = 0; i < Slice::width; ++i) {
            largest[i] = largest[i] > source[i] ? largest[i] : source[i];
        }
    };
    const std::span members = inputs.members(block);
    for (const auto [stone, head] : members) {
        raise(slice_of(stone), slice_of(head));
    }
    for (const auto [stone, head] : members) {
        copy_slice(slice_of(head), slice_of(stone));
    }
}

/// The rows of a tally's matrices. There is always one to spare, so that they are never empty.
inline std::size_t tally_rows(const Inputs& inputs) {
    return padded_rows(inputs.tallied().size() + 1);
}

/// Calls `work` with each part of each tallied group, and with its row and column in a tally.
void for_each_part(const Inputs& inputs, auto work) {
    for (std::size_t row = 0; const Inputs::Tallied& group : inputs.tallied()) {
        work(group.stones, row, TallyRow::stones);
        work(group.liberties, row++, TallyRow::liberties);
    }
}

/// Fills in each group's row of a tally.
template <class Number>
void gather(const Inputs& inputs, const MatrixOf<Number>& trunk, MatrixOf<Number>& groups) {
    groups.clear(tally_rows(inputs), TallyRow::width);
    const auto group_row = rows_of<TallyRow::width>(groups);
    for_each_part(inputs, [&](const Inputs::Part& part, std::size_t row, std::size_t column) {
        pool<trunk_width>(trunk, part.spots, part.share, group_row(row) + column);
    });
    for (std::size_t row = 0; row < inputs.tallied().size(); ++row) {
        if (const auto rival = inputs.tallied()[row].rival) {
            add_up<TallyRow::rival>(std::array<const Number*, 1>{group_row(*rival)}, group_row(row) + TallyRow::rival);
        }
    }
}

/// Adds each group's result of a tally to its stones and its liberties.
template <class Number>
void hand_out(const Inputs& inputs, const MatrixOf<Number>& results, MatrixOf<Number>& trunk) {
    const auto point_row = rows_of<trunk_width>(trunk);
    const auto group_row = rows_of<TallyRow::rival>(results);
    for_each_part(inputs, [&](const Inputs::Part& part, std::size_t row, std::size_t column) {
        for (const Spot spot : part.spots) {
            add_row(group_row(row) + column, point_row(spot));
        }
    });
}

} // namespace tlg
