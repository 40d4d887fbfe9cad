#pragma once

#include <string>
#include <string_view>

/// Text from a file must not be able to send commands to a terminal.
namespace tlg {

/// C0, delete and C1.
constexpr bool is_control(char32_t character) {
    return character < U' ' || (character >= 0x7F && character <= 0x9F);
}

/// `text` as UTF-8, with a space for each control character but those that are `kept`.
std::string printable(std::string_view text, std::u32string_view kept = {});

/// One line of JSON with the same value, and with escapes for the control characters that JSON itself lets pass.
std::string printable_json(std::string_view json);

} // namespace tlg
