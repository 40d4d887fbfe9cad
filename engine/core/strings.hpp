#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Helpers for ASCII syntax. None depends on the locale.
namespace tlg {

constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

constexpr bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

constexpr bool is_letter(char c) {
    return is_upper(c) || is_lower(c);
}

constexpr bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

std::string lower_case(std::string_view text);
std::string without_spaces(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> words_of(std::string_view text);

/// The whole of `text` as a whole number.
std::optional<int> parse_int(std::string_view text);

/// The whole of `text` as a finite number.
std::optional<double> parse_real(std::string_view text);

/// The same as a person types it: spaces round it, and a comma for the point.
std::optional<double> parse_typed_real(std::string_view text);

/// "6.5", "7" or "-0.25": no exponent, no trailing zeros, and no rounding noise.
std::string format_real(double value);

} // namespace tlg
