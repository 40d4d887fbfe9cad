#include "core/utf8.hpp"

#include "core/printable.hpp"

#include <array>
#include <bit>

namespace tlg {
namespace {

/// The next character's own bytes, or those of U+FFFD.
std::string_view take_bytes(std::string_view& text) {
    const std::string_view before = text;
    return take_character(text) ? before.substr(0, before.size() - text.size()) : "\uFFFD";
}

} // namespace

std::optional<char32_t> take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    text.remove_prefix(1);
    if (length == 0) {
        return lead;
    }
    if (length == 1 || length > 4 || text.size() < length - 1) {
        return std::nullopt;
    }
    char32_t character = lead & (0x7FU >> length);
    for (const char c : text.substr(0, length - 1)) {
        const auto byte = static_cast<unsigned char>(c);
        if (std::countl_one(byte) != 1) {
            return std::nullopt;
        }
        character = character << 6U | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 5> smallest_of_length{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < smallest_of_length[length] || character > 0x10FFFF || surrogate) {
        return std::nullopt;
    }
    text.remove_prefix(length - 1);
    return character;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        if (!take_character(text)) {
            return false;
        }
    }
    return true;
}

std::string as_utf8(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        result += take_bytes(text);
    }
    return result;
}

std::string excerpt(std::string_view text, std::size_t characters) {
    std::string_view rest = text;
    for (; !rest.empty() && characters > 0; --characters) {
        take_character(rest);
    }
    return printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "…");
}

} // namespace tlg
