#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Character sets: the system's converter, and a detector.
namespace tlg {

/// `bytes` as UTF-8, or nothing if they are not in `charset` or it is unknown. Half a character at the end is dropped.
std::optional<std::string> convert_to_utf8(std::string_view bytes, const std::string& charset);

/// The charset to decode with when a file says `label`. Files labelled with a standard use its Windows superset.
std::string charset_for_label(std::string_view label);

/// The most likely charset of `bytes`.
std::string guess_charset(std::string_view bytes);

} // namespace tlg
