#include "core/notation.hpp"

#include "core/strings.hpp"

#include <fmt/format.h>

namespace tlg {

std::string name_of(Point point, Geometry geometry) {
    const char letter = column_letters[static_cast<std::size_t>(point.column())];
    return geometry.floors == 1 ? fmt::format("{}{}", letter, point.row() + 1)
                                : fmt::format("{}{}:{}", letter, point.row() + 1, number_of(point.floor()));
}

tl::expected<Point, BadPoint> parse_point(std::string_view text, Geometry geometry, Floor usual_floor) {
    const std::string name = lower_case(text);
    if (name.size() < 2 || !is_lower(name[0]) || !is_digit(name[1])) {
        return tl::unexpected{BadPoint::malformed};
    }
    const std::size_t colon = name.find(':');
    const auto row = parse_int(name.substr(0, colon).substr(1));
    const auto floor = colon == std::string::npos ? number_of(usual_floor) : parse_int(name.substr(colon + 1));
    if (!row || !floor) {
        return tl::unexpected{BadPoint::malformed};
    }
    if (name[0] == 'i') {
        return tl::unexpected{BadPoint::letter_i};
    }
    const int column = name[0] - 'a' - (name[0] > 'i' ? 1 : 0);
    if (!geometry.contains(column, *row - 1, 1)) {
        return tl::unexpected{BadPoint::off_board};
    }
    if (!geometry.contains(column, *row - 1, *floor)) {
        return tl::unexpected{BadPoint::no_such_floor};
    }
    return Point{column, *row - 1, *floor == 1 ? Floor::wood : Floor::glass};
}

tl::expected<Move, BadPoint> parse_move(Side side, std::string_view text, Geometry geometry, Floor usual_floor) {
    if (lower_case(text) == "pass") {
        return Move{side, std::nullopt};
    }
    return parse_point(text, geometry, usual_floor).map([&](Point point) { return Move{side, point}; });
}

std::optional<Side> parse_side(std::string_view text) {
    const std::string name = lower_case(text);
    if (name == "b" || name == "black" || name == "yin") {
        return Side::yin;
    }
    if (name == "w" || name == "white" || name == "yang") {
        return Side::yang;
    }
    return std::nullopt;
}

} // namespace tlg
