#pragma once

#include "core/notation.hpp"
#include "game/clock.hpp"
#include "review/advice.hpp"
#include "rules/position.hpp"
#include "rules/result.hpp"
#include "sgf/record.hpp"

#include <string>

/// The game in the words of someone who has never played it.
namespace tlg::text {

/// "Yin" or "Yang".
std::string_view name(Side side);
/// "black", "white", "blue" or "red".
std::string_view colour(Side side, Floor floor);
/// "black and blue", or on one floor "black".
std::string colours(Side side, Geometry geometry);
/// "Floor 1 · wood".
std::string caption(Floor floor);
/// "9×9", or "9×9, one floor".
std::string describe(Geometry geometry);

/// "1 stone", "3 stones".
std::string stones(int number);

/// The points by which a side wins or leads: "5.5", or as Go players say it in their language, "5집 반".
std::string margin(double points);

/// "E5:2" or "pass", as it is typed in any language.
std::string notation(Move move, Geometry geometry);

/// A move for a person to read, so a pass is in their language.
std::string name(Move move, Geometry geometry);

/// Why a stone may not go on `point`.
std::string refusal(Illegal reason, Point point, Geometry geometry);
/// Why `typed` names no point.
std::string refusal(BadPoint reason, std::string_view typed, Geometry geometry);

using Names = BySide<std::string>;
/// Each side's player, or else the side's own name. So too if both players have one name.
Names names_of(const Names& players = {});
/// The same, with the computer under its character's name.
Names names_in(const Record& record);
std::string name(Side side, const Record& record);

/// "Bada wins by 4.5".
std::string describe(const Result& result, const Names& names = names_of());
/// The same for a record's RE, which is left as it is if it is not in SGF's notation.
std::string describe_result(std::string_view recorded, const Names& names = names_of());
/// "Yin leads by 3.5".
std::string lead(const Score& score, const Names& names = names_of());

/// The group at `point`: its stones, stacks and liberties, floor by floor.
std::string describe_group(const Board& board, Point point, const Record& record);
/// What a stone on the empty `point` would join and capture, or why it is illegal.
std::string preview(const Position& position, Side side, Point point);

/// "Yin leads by about 4".
std::string estimate(double yin_lead, const Record& record);

/// "E5:2 captures 3 stones", or with no plain purpose only the point.
std::string describe(const Hint& hint, Geometry geometry);

/// In place of "Saved", since a page never learns what became of a download.
std::string sent_to_downloads(std::string_view file_name);

/// "9:58", "1:02:30".
std::string time(double seconds);
/// What comes after the running time: "then 3 × 30 s", "2 periods left", "+10 s a move", or nothing.
std::string reserve(TimeControl control, Clock::Reading reading);

} // namespace tlg::text
