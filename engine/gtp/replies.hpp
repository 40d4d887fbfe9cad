#pragma once

#include "core/notation.hpp"
#include "gtp/protocol.hpp"

/// What the commands share in reading arguments and writing replies.
namespace tlg::gtp {

inline tl::unexpected<std::string> failure(std::string text) {
    return tl::unexpected{std::move(text)};
}

inline std::string vertex_of(std::optional<Point> point, Geometry geometry) {
    return point ? name_of(*point, geometry) : "pass";
}

inline Reply listed(const Bitboard& points, Geometry geometry) {
    std::string text;
    for (const Point point : points) {
        text += (text.empty() ? "" : " ") + name_of(point, geometry);
    }
    return text;
}

inline tl::expected<Side, std::string> side_in(std::string_view word) {
    if (const auto side = parse_side(word)) {
        return *side;
    }
    return failure("invalid color");
}

} // namespace tlg::gtp
