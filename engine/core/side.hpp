#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace tlg {

/// Yin is black on wood and blue on glass; Yang is white and red.
enum class Side : std::uint8_t { yin, yang };

/// Floor 1 and floor 2.
enum class Floor : std::uint8_t { wood, glass };

inline constexpr std::array both_sides{Side::yin, Side::yang};
inline constexpr std::array both_floors{Floor::wood, Floor::glass};

constexpr Side opponent(Side side) {
    return side == Side::yin ? Side::yang : Side::yin;
}

/// Turns a figure for Yin, such as a lead, into that for `side`, or back again.
template <class Number>
constexpr Number for_side(Side side, Number for_yin) {
    return side == Side::yin ? for_yin : -for_yin;
}

constexpr Floor other(Floor floor) {
    return floor == Floor::wood ? Floor::glass : Floor::wood;
}

/// The floor as players count it: 1 or 2.
constexpr int number_of(Floor floor) {
    return floor == Floor::wood ? 1 : 2;
}

/// One value for each member of a two-member enum.
template <class Key, class Value>
struct Both {
    std::array<Value, 2> values{};

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
    friend constexpr bool operator==(const Both&, const Both&) = default;
};

template <class Value>
using BySide = Both<Side, Value>;

template <class Value>
using ByFloor = Both<Floor, Value>;

} // namespace tlg
