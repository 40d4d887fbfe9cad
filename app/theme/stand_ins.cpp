#include "theme/stand_ins.hpp"

#include "core/utf8.hpp"

#include <algorithm>

namespace tlg {
namespace {

// Scripts that none of our fonts can draw. The private use area would not do: ImGui drops it from what is typed.
constexpr char32_t first_stand_in = 0x1400;
constexpr char32_t last_stand_in = 0x1CFF;
constexpr char32_t last_narrow = 0xFFFF;

std::string utf8_of_stand_in(char32_t character) {
    return {static_cast<char>(0xE0U | character >> 12U), static_cast<char>(0x80U | (character >> 6U & 0x3FU)),
            static_cast<char>(0x80U | (character & 0x3FU))};
}

/// Puts each character of `text`, as its code and its bytes, through `replace`.
std::string replaced(std::string_view text, auto replace) {
    std::string result;
    while (!text.empty()) {
        const std::string_view before = text;
        const char32_t character = take_character(text).value_or(last_narrow + 1);
        replace(character, before.substr(0, before.size() - text.size()), result);
    }
    return result;
}

} // namespace

std::string StandIns::narrow(std::string_view text) {
    return replaced(text, [&](char32_t character, std::string_view bytes, std::string& result) {
        // A NUL would end the text, a private character could not be typed, and one of the stand-ins' own would pass
        // for one.
        const bool is_private = character >= 0xE000 && character <= 0xF8FF;
        if (character != 0 && character <= last_narrow && !is_private &&
            (character < first_stand_in || character > last_stand_in)) {
            result += bytes;
            return;
        }
        const auto index = static_cast<char32_t>(std::ranges::find(originals_, bytes) - originals_.begin());
        if (index == originals_.size() && first_stand_in + index <= last_stand_in) {
            originals_.emplace_back(bytes);
        }
        result += index < originals_.size() ? utf8_of_stand_in(first_stand_in + index) : "?";
    });
}

std::string StandIns::widen(std::string_view text) const {
    return replaced(text, [&](char32_t character, std::string_view bytes, std::string& result) {
        const bool stands_in = character >= first_stand_in && character - first_stand_in < originals_.size();
        result += stands_in ? originals_[character - first_stand_in] : bytes;
    });
}

} // namespace tlg
