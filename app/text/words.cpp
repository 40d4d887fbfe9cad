#include "text/words.hpp"

#include "core/strings.hpp"
#include "core/utf8.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tlg::text {
namespace {

std::string stones(int number) {
    return count(number, "stone", "stones");
}

std::string liberties(int number) {
    return count(number, "liberty", "liberties");
}

/// " (2 below, 1 above)", on two floors.
std::string by_floor(const Bitboard& points, Geometry geometry) {
    if (geometry.floors == 1) {
        return {};
    }
    return fmt::format(" ({} below, {} above)", points.on(Floor::wood).count(), points.on(Floor::glass).count());
}

} // namespace

std::string_view name(Side side) {
    return side == Side::yin ? "Yin" : "Yang";
}

std::string_view sign(Side side) {
    return side == Side::yin ? "陰" : "陽";
}

std::string_view colour(Side side, Floor floor) {
    constexpr BySide<ByFloor<std::string_view>> colours{{{{{"black", "blue"}}, {{"white", "red"}}}}};
    return colours[side][floor];
}

std::string caption(Floor floor) {
    return floor == Floor::wood ? "Floor 1 · wood" : "Floor 2 · glass";
}

std::string describe(Geometry geometry) {
    return fmt::format("{0}×{0}{1}", geometry.size, geometry.floors == 1 ? ", one floor" : "");
}

std::string count(int number, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", number, number == 1 ? one : many);
}

std::string name(Move move, Geometry geometry) {
    return move.point ? name_of(*move.point, geometry) : "pass";
}

std::string refusal(Illegal reason, Point point, Geometry geometry) {
    const std::string where = name_of(point, geometry);
    switch (reason) {
    case Illegal::occupied: return fmt::format("{} is occupied. Stones go on empty points.", where);
    case Illegal::suicide:
        return fmt::format("{} would be suicide: your stone would have no liberty, no empty point to reach.", where);
    case Illegal::ko: break;
    }
    return fmt::format("Ko: {} would bring back an earlier position. Play elsewhere first.", where);
}

std::string refusal(BadPoint reason, std::string_view typed, Geometry geometry) {
    const std::string quoted = excerpt(typed, 12);
    switch (reason) {
    case BadPoint::letter_i: return fmt::format("“{}” is not a point: the columns skip the letter I.", quoted);
    case BadPoint::off_board:
        return fmt::format("“{}” is off the board, which runs from A1 to {}.", quoted,
                           name_of({geometry.size - 1, geometry.size - 1, Floor::wood}, {geometry.size, 1}));
    case BadPoint::no_such_floor:
        return fmt::format("“{}” names no floor: {}.", quoted,
                           geometry.floors == 1 ? "this game has only one" : "the floors are 1 and 2");
    case BadPoint::malformed: break;
    }
    return fmt::format("“{}” is not a point. Write column, row{}, such as {}.", quoted,
                       geometry.floors == 1 ? "" : " and floor", name_of({1, 1, Floor::glass}, geometry));
}

std::string describe(const Result& result) {
    if (!result.winner) {
        return "The game is a draw";
    }
    std::string wins = fmt::format("{} wins", name(*result.winner));
    switch (result.by) {
    case Result::By::points: return wins + " by " + format_real(result.margin);
    case Result::By::resignation: return wins + " by resignation";
    case Result::By::time: return wins + " on time";
    case Result::By::forfeit: return wins + " by forfeit";
    case Result::By::unstated: break;
    }
    return wins;
}

std::string describe_result(std::string_view recorded) {
    const auto result = parse_result(recorded);
    return result ? describe(*result) : std::string{recorded};
}

std::string lead(const Score& score) {
    const Result result = result_of(score);
    return result.winner ? fmt::format("{} leads by {}", name(*result.winner), format_real(result.margin))
                         : "The scores are level";
}

std::string describe_group(const Board& board, Point point) {
    const Geometry geometry = board.geometry();
    const Side side = board.at(point).value_or(Side::yin);
    const Bitboard group = board.group_at(point);
    const Bitboard free = board.liberties(group);
    const int stacks = (group & group.twins()).count() / 2;

    std::string line = fmt::format("{} · {}’s {}", name_of(point, geometry), name(side), stones(group.count()));
    line += group.count() > 1 ? by_floor(group, geometry) : "";
    line += stacks > 0 ? " · " + count(stacks, "stack", "stacks") : "";
    line += " · " + liberties(free.count()) + by_floor(free, geometry);
    return free.count() == 1 ? line + " · in atari" : line;
}

std::string preview(const Game& game, Side side, Point point) {
    const Board& before = game.board();
    const auto captured = game.judge({side, point});
    if (!captured) {
        return refusal(captured.error(), point, before.geometry());
    }
    Board after = before;
    after.place(side, point);
    const Bitboard group = after.group_at(point);

    std::string line = fmt::format("{} · {}", name_of(point, before.geometry()), colour(side, point.floor()));
    line += group.count() > 1 ? " · joins " + stones(group.count() - 1) : "";
    line += captured->any() ? " · captures " + stones(captured->count()) : "";
    return line + " · " + liberties(after.liberties(group).count());
}

std::string estimate(double yin_lead) {
    const double points = std::round(std::abs(yin_lead));
    return points == 0
               ? "It is about even"
               : fmt::format("{} leads by about {}", name(yin_lead > 0 ? Side::yin : Side::yang), format_real(points));
}

std::string describe(const Hint& hint, Geometry geometry) {
    if (!hint.point) {
        return "pass, since nothing is left to play for";
    }
    std::string where = name_of(*hint.point, geometry);
    const auto [kind, number] = hint.purpose;
    switch (kind) {
    case Purpose::Kind::captures: return fmt::format("{} captures {}", where, stones(number));
    case Purpose::Kind::escapes_up: return fmt::format("{} escapes upstairs with {}", where, stones(number));
    case Purpose::Kind::escapes_down: return fmt::format("{} escapes downstairs with {}", where, stones(number));
    case Purpose::Kind::saves: return fmt::format("{} saves {} from atari", where, stones(number));
    case Purpose::Kind::gives_atari: return fmt::format("{} puts {} in atari", where, stones(number));
    case Purpose::Kind::joins: return fmt::format("{} joins {} groups", where, number);
    case Purpose::Kind::none: break;
    }
    return where;
}

std::string describe_level(int level) {
    constexpr std::array<std::string_view, strongest_level> characters{"gentle", "easy",   "steady",
                                                                       "tough",  "strong", "strongest"};
    return fmt::format("Level {} · {}", level, characters.at(static_cast<std::size_t>(level - 1)));
}

std::string player(std::string_view name, int level) {
    return name.empty() && level > 0 ? fmt::format("Computer, level {}", level) : std::string{name};
}

std::string describe(Clock::Reading reading) {
    const int seconds = static_cast<int>(std::ceil(reading.seconds));
    const std::string time = seconds >= 3600
                                 ? fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
                                 : fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return reading.overtime ? fmt::format("{} ×{}", time, reading.periods) : time;
}

} // namespace tlg::text
