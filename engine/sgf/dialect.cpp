#include "sgf/dialect.hpp"

#include "core/strings.hpp"

#include <algorithm>

namespace tlg {

std::string sgf_point(Point point, Geometry geometry) {
    std::string value{static_cast<char>('a' + point.column()),
                      static_cast<char>('a' + geometry.size - 1 - point.row())};
    if (geometry.floors == 2) {
        value += static_cast<char>('0' + number_of(point.floor()));
    }
    return value;
}

std::vector<std::string> sgf_points(const Bitboard& points, Geometry geometry) {
    std::vector<std::string> values;
    for (const Point point : points) {
        values.push_back(sgf_point(point, geometry));
    }
    return values;
}

std::optional<Point> parse_sgf_point(std::string_view value, Geometry geometry) {
    const std::string name = without_spaces(value);
    if (name.size() != (geometry.floors == 1 ? 2U : 3U)) {
        return std::nullopt;
    }
    const int column = name[0] - 'a';
    const int row = geometry.size - 1 - (name[1] - 'a');
    const int floor = geometry.floors == 1 ? 1 : name[2] - '0';
    if (!geometry.contains(column, row, floor)) {
        return std::nullopt;
    }
    return Point{column, row, floor == 1 ? Floor::wood : Floor::glass};
}

std::optional<Bitboard> parse_sgf_area(std::string_view value, Geometry geometry) {
    const std::size_t colon = value.find(':');
    const auto from = parse_sgf_point(value.substr(0, colon), geometry);
    const auto to = colon == std::string_view::npos ? from : parse_sgf_point(value.substr(colon + 1), geometry);
    if (!from || !to) {
        return trimmed(value).empty() ? std::optional{Bitboard{}} : std::nullopt;
    }
    const auto [left, right] = std::minmax({from->column(), to->column()});
    const auto [front, back] = std::minmax({from->row(), to->row()});
    Bitboard area;
    for (int row = front; row <= back; ++row) {
        for (int column = left; column <= right; ++column) {
            area.insert({column, row, from->floor()});
        }
    }
    return from->floor() == to->floor() ? area : area | area.twins();
}

bool is_sgf_pass(std::string_view value) {
    const std::string name = without_spaces(value);
    return name.empty() || name == "tt" || lower_case(name) == "pass";
}

bool is_just_off_the_board(std::string_view value, Geometry geometry) {
    const std::string name = without_spaces(value);
    const bool has_length = name.size() == 2 || (name.size() == 3 && geometry.floors == 2);
    return has_length && name[0] == name[1] && (name[0] == 'a' - 1 || name[0] == 'a' + geometry.size);
}

} // namespace tlg
