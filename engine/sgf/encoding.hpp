#pragma once

#include "sgf/problem.hpp"

#include <string_view>

namespace tlg {

/// The text of an SGF file as UTF-8, going by its byte-order mark, its CA labels, or else a guess.
///
/// This comes before parsing, because in Shift_JIS and Big5 half a character can look like `]` or `\`.
std::string decode_sgf(std::string_view bytes, Warnings& warnings);

/// Any other text file as UTF-8. It goes by a byte-order mark, or else guesses where the text is not UTF-8.
std::string decode_text(std::string_view bytes);

} // namespace tlg
