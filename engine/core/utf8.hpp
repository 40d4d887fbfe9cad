#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace tlg {

/// Takes one character off the front of `text`, which is not empty. Of ill-formed text it takes one byte.
std::optional<char32_t> take_character(std::string_view& text);

bool is_utf8(std::string_view text);

/// `text` with U+FFFD for whatever is no character.
std::string as_utf8(std::string_view text);

/// The start of `text`, safe to quote on one line: at most `characters` of it and then an ellipsis.
std::string excerpt(std::string_view text, std::size_t characters = 24);

} // namespace tlg
