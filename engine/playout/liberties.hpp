#pragma once

#include "playout/cell.hpp"

#include <cstdint>

namespace tlg {

/// A chain's pseudo-liberties: each empty neighbour, once for every stone that it touches.
///
/// One word holds their count, their sum and the sum of their squares. So chains join by an addition,
/// and the liberties are all the same cell exactly when they have no variance.
class Liberties {
public:
    constexpr Liberties() = default;
    explicit constexpr Liberties(Cell cell) : word_{1U | cell << count_bits | std::uint64_t{cell} * cell << 32U} {}

    constexpr unsigned count() const { return static_cast<unsigned>(word_) & ((1U << count_bits) - 1); }
    constexpr bool none() const { return word_ == 0; }
    /// Whether there is no liberty but `one`.
    constexpr bool only(Liberties one) const { return word_ == count() * one.word_; }
    constexpr bool at_most_one() const { return count() * (word_ >> 32U) == std::uint64_t{sum()} * sum(); }
    /// The liberty of a chain that has exactly one.
    constexpr Cell last() const { return sum() / count(); }

    constexpr void operator+=(Liberties other) { word_ += other.word_; }
    constexpr void operator-=(Liberties other) { word_ -= other.word_; }

private:
    // Two floors of 19 lines have 1,729 pairs of neighbours, so no field can overflow.
    static constexpr unsigned count_bits = 11;

    constexpr unsigned sum() const { return static_cast<std::uint32_t>(word_) >> count_bits; }

    std::uint64_t word_ = 0;
};

} // namespace tlg
