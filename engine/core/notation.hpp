#pragma once

#include "core/geometry.hpp"

#include <tl/expected.hpp>

#include <string>
#include <string_view>

/// Points and sides as people and GTP write them: `D4:2`, `yang`.
namespace tlg {

/// Go skips the I, which is too like a J or a 1.
inline constexpr std::string_view column_letters = "ABCDEFGHJKLMNOPQRST";

enum class BadPoint : std::uint8_t { malformed, letter_i, off_board, no_such_floor };

/// `D4:2` on two floors, `D4` on one.
std::string name_of(Point point, Geometry geometry);

/// Takes any letter case. A name without a floor is on `usual_floor`.
tl::expected<Point, BadPoint> parse_point(std::string_view text, Geometry geometry, Floor usual_floor = Floor::wood);

/// A point, or `pass`.
tl::expected<Move, BadPoint> parse_move(Side side, std::string_view text, Geometry geometry,
                                        Floor usual_floor = Floor::wood);

std::optional<Side> parse_side(std::string_view text);

} // namespace tlg
