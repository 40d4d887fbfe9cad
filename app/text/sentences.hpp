#pragma once

#include <string>

namespace tlg::text {

/// One after the other. A full-width stop has its space built in, so Japanese and Chinese get no other.
inline std::string sentences(const std::string& first, const std::string& second) {
    const bool spaced = first.ends_with("。") || first.ends_with("！") || first.ends_with("？");
    return first + (spaced || first.empty() || second.empty() ? "" : " ") + second;
}

} // namespace tlg::text
