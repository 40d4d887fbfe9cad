#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>

namespace tlg {

/// Stands for the value of any member, where it is only asked whether an initialiser would compile.
struct AnyMember {
    template <class Member>
    operator Member() const&&; // NOLINT(*-explicit-*)
};

template <class Whole, class... Members>
consteval std::size_t count_members() {
    if constexpr (requires { Whole{Members{}..., AnyMember{}}; }) {
        return count_members<Whole, Members..., AnyMember>();
    } else {
        return sizeof...(Members);
    }
}

/// References to the members of an aggregate, in their order.
template <class Whole>
auto members_of(Whole& whole) {
    constexpr std::size_t count = count_members<std::remove_const_t<Whole>>();
    static_assert(count >= 1 && count <= 12);
    if constexpr (count == 1) {
        auto& [a] = whole;
        return std::tie(a);
    } else if constexpr (count == 2) {
        auto& [a, b] = whole;
        return std::tie(a, b);
    } else if constexpr (count == 3) {
        auto& [a, b, c] = whole;
        return std::tie(a, b, c);
    } else if constexpr (count == 4) {
        auto& [a, b, c, d] = whole;
        return std::tie(a, b, c, d);
    } else if constexpr (count == 5) {
        auto& [a, b, c, d, e] = whole;
        return std::tie(a, b, c, d, e);
    } else if constexpr (count == 6) {
        auto& [a, b, c, d, e, f] = whole;
        return std::tie(a, b, c, d, e, f);
    } else if constexpr (count == 7) {
        auto& [a, b, c, d, e, f, g] = whole;
        return std::tie(a, b, c, d, e, f, g);
    } else if constexpr (count == 8) {
        auto& [a, b, c, d, e, f, g, h] = whole;
        return std::tie(a, b, c, d, e, f, g, h);
    } else if constexpr (count == 9) {
        auto& [a, b, c, d, e, f, g, h, i] = whole;
        return std::tie(a, b, c, d, e, f, g, h, i);
    } else if constexpr (count == 10) {
        auto& [a, b, c, d, e, f, g, h, i, j] = whole;
        return std::tie(a, b, c, d, e, f, g, h, i, j);
    } else if constexpr (count == 11) {
        auto& [a, b, c, d, e, f, g, h, i, j, k] = whole;
        return std::tie(a, b, c, d, e, f, g, h, i, j, k);
    } else if constexpr (count == 12) {
        auto& [a, b, c, d, e, f, g, h, i, j, k, l] = whole;
        return std::tie(a, b, c, d, e, f, g, h, i, j, k, l);
    }
}

} // namespace tlg
