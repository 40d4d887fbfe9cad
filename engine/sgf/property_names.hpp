#pragma once

#include "core/side.hpp"

#include <string_view>

/// The SGF properties that mean the same on one floor and on two. Those that differ are in a Dialect.
/// docs/playing/files.md has the form of each. No name is spelled out beyond this folder.
namespace tlg::sgf {

using Name = std::string_view;

inline constexpr Name comment = "C";
inline constexpr Name node_name = "N";
inline constexpr Name to_play = "PL";
inline constexpr Name result = "RE";
inline constexpr BySide<Name> territory{{"TB", "TW"}};

inline constexpr Name main_time = "TM";
inline constexpr Name overtime = "OT";
inline constexpr BySide<Name> seconds_left{{"BL", "WL"}};
inline constexpr BySide<Name> periods_left{{"OB", "OW"}};

// Our own.
inline constexpr Name clocks = "YT";
inline constexpr Name bookmark = "YP";
inline constexpr Name contest = "XI";
inline constexpr Name even_rating = "XR";
inline constexpr Name helped = "XH";
inline constexpr Name captures_to_win = "XC";
inline constexpr Name earlier_wins = "XT";
inline constexpr Name phase = "YS";
inline constexpr Name dead_stones = "YD";
inline constexpr Name reviewed_lead = "YL";
inline constexpr Name doubt_of_lead = "XD";
inline constexpr Name cost_of_mistake = "YM";
inline constexpr Name better_line = "YA";
inline constexpr Name punishment = "YJ";
inline constexpr Name mark = "YK";
inline constexpr Name reason = "YR";
inline constexpr Name stretch = "YU";
inline constexpr Name lit = "YX";
inline constexpr Name suggested = "XV";
inline constexpr Name worth_of_best_move = "YZ";

} // namespace tlg::sgf
