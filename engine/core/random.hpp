#pragma once

#include <cstdint>
#include <random>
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

/// Draws one of a stream of values, each with a chance in proportion to its weight.
template <class Value>
class Lottery {
public:
    /// `otherwise` wins if nothing with any weight is entered.
    Lottery(Random& random, Value otherwise) : random_{&random}, winner_{otherwise} {}

    void enter(Value value, double weight) {
        total_ += weight;
        if (random_->fraction() * total_ < weight) {
            winner_ = value;
        }
    }

    Value winner() const { return winner_; }

private:
    Random* random_;
    Value winner_;
    double total_ = 0;
};

/// A seed that differs every time.
inline std::uint64_t fresh_seed() {
    return std::random_device{}();
}

} // namespace tlg
