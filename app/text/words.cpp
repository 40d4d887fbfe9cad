#include "text/words.hpp"

#include "core/strings.hpp"
#include "core/utf8.hpp"
#include "text/characters.hpp"
#include "text/language.hpp"

#include <fmt/format.h>

#include <cmath>

namespace tlg::text {
namespace {

std::string liberties(int number) {
    return tr_count(number, "{} liberty", "{} liberties");
}

/// " (2 below, 1 above)", on two floors.
std::string by_floor(const Bitboard& points, Geometry geometry) {
    if (geometry.floors == 1) {
        return {};
    }
    return tr(" ({} below, {} above)", points.on(Floor::wood).count(), points.on(Floor::glass).count());
}

} // namespace

std::string_view name(Side side) {
    return side == Side::yin ? tr("Yin") : tr("Yang");
}

std::string_view colour(Side side, Floor floor) {
    const BySide<ByFloor<std::string_view>> colours{{{{{tr("black"), tr("blue")}}, {{tr("white"), tr("red")}}}}};
    return colours[side][floor];
}

std::string colours(Side side, Geometry geometry) {
    return geometry.floors == 2 ? tr("{} and {}", colour(side, Floor::wood), colour(side, Floor::glass))
                                : std::string{colour(side, Floor::wood)};
}

std::string caption(Floor floor) {
    return floor == Floor::wood ? tr("Floor 1 · wood") : tr("Floor 2 · glass");
}

std::string describe(Geometry geometry) {
    return geometry.floors == 1 ? tr("{0}×{0}, one floor", geometry.size) : fmt::format("{0}×{0}", geometry.size);
}

std::string stones(int number) {
    return tr_count(number, "{} stone", "{} stones");
}

std::string margin(double points) {
    const double whole = std::floor(points);
    if (points - whole != 0.5) {
        // TRANSLATORS: this and the next two are the margin of a game, with its unit if your language says one.
        return tr("{0}", format_real(points));
    }
    return whole == 0 ? tr("0.5") : tr("{}.5", format_real(whole));
}

std::string notation(Move move, Geometry geometry) {
    return move.point ? name_of(*move.point, geometry) : "pass";
}

std::string name(Move move, Geometry geometry) {
    return move.point ? name_of(*move.point, geometry) : tr("pass");
}

std::string refusal(Illegal reason, Point point, Geometry geometry) {
    const std::string where = name_of(point, geometry);
    switch (reason) {
    case Illegal::occupied: return tr("{} is occupied. Stones go on empty points.", where);
    case Illegal::suicide:
        return tr("{} would be suicide: your stone would have no liberty, no empty point to reach.", where);
    case Illegal::ko: break;
    }
    return tr("Ko: {} would bring back an earlier position. Play elsewhere first.", where);
}

std::string refusal(BadPoint reason, std::string_view typed, Geometry geometry) {
    const std::string quoted = excerpt(typed, 12);
    switch (reason) {
    case BadPoint::letter_i: return tr("“{}” is not a point: the columns skip the letter I.", quoted);
    case BadPoint::off_board:
        return tr("“{}” is off the board, which runs from A1 to {}.", quoted,
                  name_of({geometry.size - 1, geometry.size - 1, Floor::wood}, {geometry.size, 1}));
    case BadPoint::no_such_floor:
        return tr("“{}” names no floor: {}.", quoted,
                  geometry.floors == 1 ? tr("this game has only one") : tr("the floors are 1 and 2"));
    case BadPoint::malformed: break;
    }
    return tr(geometry.floors == 1 ? phrase("“{}” is not a point. Write column and row, such as {}.")
                                   : phrase("“{}” is not a point. Write column, row and floor, such as {}."),
              quoted, name_of({1, 1, Floor::glass}, geometry));
}

Names names_of(const Names& players) {
    constexpr std::size_t longest = 16;
    Names names;
    for (const Side side : both_sides) {
        const bool tells_apart =
            !players[side].empty() && excerpt(players[side], longest) != excerpt(players[opponent(side)], longest);
        names[side] = tells_apart ? excerpt(players[side], longest) : std::string{name(side)};
    }
    return names;
}

Names names_in(const Record& record) {
    return names_of({{name_in(record, Side::yin), name_in(record, Side::yang)}});
}

std::string name(Side side, const Record& record) {
    return names_in(record)[side];
}

std::string describe(const Result& result, const Names& names) {
    if (!result.winner) {
        return tr("The game is a draw");
    }
    const std::string_view winner = names[*result.winner];
    switch (result.by) {
    case Result::By::points: return tr("{} wins by {}", winner, margin(result.margin));
    case Result::By::resignation: return tr("{} wins by resignation", winner);
    case Result::By::time: return tr("{} wins on time", winner);
    case Result::By::forfeit: return tr("{} wins by forfeit", winner);
    case Result::By::unstated: break;
    }
    return tr("{} wins", winner);
}

std::string describe_result(std::string_view recorded, const Names& names) {
    const auto result = parse_result(recorded);
    return result ? describe(*result, names) : std::string{recorded};
}

std::string lead(const Score& score, const Names& names) {
    const Result result = result_of(score);
    return result.winner ? tr("{} leads by {}", names[*result.winner], margin(result.margin))
                         : tr("The scores are level");
}

std::string describe_group(const Board& board, Point point, const Record& record) {
    const Geometry geometry = board.geometry();
    const Side side = board.at(point).value_or(Side::yin);
    const Bitboard group = board.group_at(point);
    const Bitboard free = board.liberties(group);
    const int stacks = (group & group.twins()).count() / 2;

    std::string line = tr("{} · {}’s {}", name_of(point, geometry), name(side, record), stones(group.count()));
    line += group.count() > 1 ? by_floor(group, geometry) : "";
    line += stacks > 0 ? " · " + tr_count(stacks, "{} stack", "{} stacks") : "";
    line += " · " + liberties(free.count()) + by_floor(free, geometry);
    return free.count() == 1 ? line + " · " + tr("in atari") : line;
}

std::string preview(const Position& position, Side side, Point point) {
    const Board& before = position.board();
    const auto captured = position.check({side, point});
    if (!captured) {
        return refusal(captured.error(), point, before.geometry());
    }
    Board after = before;
    after.place(side, point);
    const Bitboard group = after.group_at(point);

    std::string line = fmt::format("{} · {}", name_of(point, before.geometry()), colour(side, point.floor()));
    line += group.count() > 1 ? " · " + tr("joins {}", stones(group.count() - 1)) : "";
    line += captured->any() ? " · " + tr("captures {}", stones(captured->count())) : "";
    return line + " · " + liberties(after.liberties(group).count());
}

std::string estimate(double yin_lead, const Record& record) {
    const double points = std::round(std::abs(yin_lead));
    return points == 0
               ? tr("It is about even")
               : tr("{} leads by about {}", name(yin_lead > 0 ? Side::yin : Side::yang, record), margin(points));
}

std::string describe(const Hint& hint, Geometry geometry) {
    if (!hint.point) {
        return tr("pass, since nothing is left to play for");
    }
    std::string where = name_of(*hint.point, geometry);
    const auto [kind, number] = hint.purpose;
    switch (kind) {
    case Purpose::Kind::captures: return tr("{} captures {}", where, stones(number));
    case Purpose::Kind::escapes_up: return tr("{} escapes upstairs with {}", where, stones(number));
    case Purpose::Kind::escapes_down: return tr("{} escapes downstairs with {}", where, stones(number));
    case Purpose::Kind::saves: return tr("{} saves {} from atari", where, stones(number));
    case Purpose::Kind::gives_atari: return tr("{} puts {} in atari", where, stones(number));
    case Purpose::Kind::joins: return tr("{} joins {} groups", where, number);
    case Purpose::Kind::none: break;
    }
    return where;
}

std::string sent_to_downloads(std::string_view file_name) {
    return tr("Handed “{}” to the browser. Look for it among your downloads.", file_name);
}

std::string time(double seconds) {
    const int whole = static_cast<int>(std::ceil(seconds));
    return whole >= 3600 ? fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60)
                         : fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string reserve(TimeControl control, Clock::Reading reading) {
    const std::string extra = tr("{} s", control.extra_seconds);
    switch (control.kind) {
    case TimeControl::Kind::absolute: return {};
    case TimeControl::Kind::fischer: return tr("+ {} a move", extra);
    case TimeControl::Kind::byo_yomi: break;
    }
    if (!reading.overtime) {
        return tr("then {} × {}", reading.periods, extra);
    }
    return reading.periods == 1 ? tr("last period") : tr("{} periods", reading.periods);
}

} // namespace tlg::text
