#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace tlg::text {

/// Whether it is of a script that is written without spaces: a Chinese character, kana, or their punctuation.
bool is_ideographic(char32_t character);

/// Breaks `text` into lines no wider than `width`, without the spaces at their ends.
///
/// Most scripts, Korean among them, break at spaces. Japanese and Chinese break between any two characters, except that
/// closing punctuation and small kana start no line, and an opening bracket ends none. A word wider than a line is cut.
std::vector<std::string_view> lines_of(std::string_view text, float width,
                                       const std::function<float(char32_t)>& width_of);

} // namespace tlg::text
