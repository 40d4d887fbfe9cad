#pragma once

#include <cstdint>
#include <utility>

namespace tlg {

/// SplitMix64. It is several times faster than the standard distributions, and gives the same numbers everywhere.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_{seed}, ready_{advance()} {}

    /// Each number is made a call ahead, so that the caller never waits for the multiplications.
    constexpr std::uint64_t next() { return std::exchange(ready_, advance()); }

    /// From 0 to `count` - 1.
    constexpr unsigned below(unsigned count) { return static_cast<unsigned>((next() >> 32U) * count >> 32U); }
    /// From 0 up to, but never, 1.
    constexpr float fraction() { return static_cast<float>(static_cast<std::int32_t>(next() >> 40U)) * 0x1p-24F; }
    constexpr bool chance(float probability) { return fraction() < probability; }

private:
    constexpr std::uint64_t advance() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
        return bits ^ bits >> 31U;
    }

    std::uint64_t state_;
    std::uint64_t ready_;
};

} // namespace tlg
