#pragma once

#include "core/geometry.hpp"
#include "sgf/properties.hpp"

/// What differs between one-floor and two-floor records: some property names, and the spelling of a point.
namespace tlg {

struct Dialect {
    int game_number;
    BySide<std::string_view> move;
    BySide<std::string_view> add;
    std::string_view clear;
    std::string_view handicap;
};

inline constexpr Dialect classic_dialect{1, {{"B", "W"}}, {{"AB", "AW"}}, "AE", "HA"};
inline constexpr Dialect two_floor_dialect{1002, {{"YB", "YW"}}, {{"XB", "XW"}}, "XE", "YH"};

/// The YV that this program writes, and the latest that it reads.
inline constexpr int format_version = 1;

constexpr const Dialect& dialect_of(Geometry geometry) {
    return geometry.floors == 1 ? classic_dialect : two_floor_dialect;
}

/// `dp` on one floor, `dp2` on two.
std::string sgf_point(Point point, Geometry geometry);
std::vector<std::string> sgf_points(const Bitboard& points, Geometry geometry);

std::optional<Point> parse_sgf_point(std::string_view value, Geometry geometry);

/// One point, or a rectangle such as `aa1:cc1`. Corners on different floors make a box through both.
std::optional<Bitboard> parse_sgf_area(std::string_view value, Geometry geometry);

/// An empty value, or the old `tt`.
bool is_sgf_pass(std::string_view value);

/// One step past the far corner, or one before the first: how some programs write a pass.
bool is_just_off_the_board(std::string_view value, Geometry geometry);

} // namespace tlg
