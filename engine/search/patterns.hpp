#pragma once

#include "search/playout_board.hpp"

#include <algorithm>
#include <array>
#include <utility>

/// What stands round a cell, as a number that can index a table of weights.
namespace tlg {

struct Offset {
    int column = 0;
    int row = 0;
    bool other_floor = false;

    friend constexpr bool operator==(const Offset&, const Offset&) = default;
};

/// The nine cells that a pattern looks at. Each gives two bits of its code.
using Pattern = std::array<Offset, 9>;

inline constexpr unsigned pattern_codes = 1U << 18U;

/// The five neighbours, and then four cells a quarter turn apart.
constexpr Pattern neighbours_and(Offset first) {
    const auto [x, y, floor] = first;
    return {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {0, 0, true}, first, {-y, x, floor}, {-x, -y, floor}, {y, -x, floor}}};
}

inline constexpr Pattern with_diagonals = neighbours_and({1, 1});
inline constexpr Pattern with_twins = neighbours_and({1, 0, true});
inline constexpr Pattern with_jumps = neighbours_and({2, 0});

/// The code as the side to play sees it: its own stones read as Yin's.
template <const Pattern& Cells>
unsigned code_at(const PlayoutBoard& board, Cell cell) {
    const auto field = [&](std::size_t i) {
        const Cell centre = Cells[i].other_floor ? twin_of(cell) : cell;
        const int step = Cells[i].column * int{cell_column} + Cells[i].row * int{cell_row};
        return static_cast<unsigned>(board.at(centre + static_cast<Cell>(step))) << 2 * i;
    };
    const unsigned code = [&]<std::size_t... I>(std::index_sequence<I...>) {
        return (field(I) | ...);
    }(std::make_index_sequence<Cells.size()>{});

    constexpr unsigned low_bits = 0x15555;
    return board.to_play() == Side::yin ? code : (code & low_bits) << 1U | (code >> 1U & low_bits);
}

/// The codes of the same stones turned and mirrored in all eight ways.
constexpr std::array<unsigned, 8> symmetric_codes(const Pattern& pattern, unsigned code) {
    std::array<unsigned, 8> codes{};
    for (std::size_t field = 0; field < pattern.size(); ++field) {
        Offset offset = pattern[field];
        for (std::size_t way = 0; way < codes.size(); ++way) {
            const auto target = static_cast<unsigned>(std::ranges::find(pattern, offset) - pattern.begin());
            codes[way] |= (code >> 2 * field & 3U) << 2 * target;
            // Two mirrors at 45°, used in turn, pass through every symmetry of the square.
            offset = way % 2 == 0 ? Offset{offset.row, offset.column, offset.other_floor}
                                  : Offset{-offset.column, offset.row, offset.other_floor};
        }
    }
    return codes;
}

} // namespace tlg
