#include "game/clock.hpp"

#include "core/strings.hpp"
#include "sgf/property_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

std::string tenths(double seconds) {
    return format_real(std::ceil(seconds * 10) / 10);
}

std::optional<TimeControl> read_control(const Properties& root) {
    const auto main = parse_int(root.text(sgf::main_time));
    const std::string overtime = root.text(sgf::overtime);
    const auto words = words_of(overtime);
    if (!main || *main < 0) {
        return std::nullopt;
    }
    if (words.empty()) {
        return TimeControl{TimeControl::Kind::absolute, *main, 0, 0};
    }
    const std::size_t times = words.front().find('x');
    const int extra = parse_int(words.front().substr(times == std::string_view::npos ? 0 : times + 1)).value_or(-1);
    const int periods = parse_int(words.front().substr(0, times)).value_or(0);
    if (words.back() == "fischer" && extra >= 0) {
        return TimeControl{TimeControl::Kind::fischer, *main, extra, 0};
    }
    if (words.back() == "byo-yomi" && extra > 0 && periods > 0) {
        return TimeControl{TimeControl::Kind::byo_yomi, *main, extra, periods};
    }
    return std::nullopt;
}

std::optional<Clock::Reading> read_reading(std::string_view value, TimeControl control) {
    constexpr double longest = 1e7;
    const auto words = words_of(value);
    const double seconds = words.empty() ? -1 : parse_real(words.front()).value_or(-1);
    const int periods = words.size() > 1 ? parse_int(words[1]).value_or(-1) : control.periods;
    if (seconds < 0 || seconds > longest || periods < 0 || periods > control.periods) {
        return std::nullopt;
    }
    return Clock::Reading{seconds, periods, words.size() > 1 && control.kind == TimeControl::Kind::byo_yomi};
}

} // namespace

Clock::Clock(TimeControl control) : control_{control} {
    for (const Side side : both_sides) {
        readings_[side] = {static_cast<double>(control.main_seconds), control.periods, false};
        spend(side, 0);
    }
}

std::optional<Clock> Clock::read(const Properties& root) {
    const auto control = read_control(root);
    const auto& values = root.values(sgf::clocks);
    if (!control || values.size() != 2) {
        return std::nullopt;
    }
    const auto yin = read_reading(values.front(), *control);
    const auto yang = read_reading(values.back(), *control);
    if (!yin || !yang) {
        return std::nullopt;
    }
    Clock clock{*control};
    clock.readings_ = {{*yin, *yang}};
    return clock;
}

void Clock::write(Properties& root) const {
    root.set_text(sgf::main_time, std::to_string(control_.main_seconds));
    if (control_.kind == TimeControl::Kind::fischer) {
        root.set_text(sgf::overtime, fmt::format("{} fischer", control_.extra_seconds));
    } else if (control_.kind == TimeControl::Kind::byo_yomi) {
        root.set_text(sgf::overtime, fmt::format("{}x{} byo-yomi", control_.periods, control_.extra_seconds));
    }
    const auto written = [](Reading left) {
        return left.overtime ? fmt::format("{} {}", tenths(left.seconds), left.periods) : tenths(left.seconds);
    };
    root.set(sgf::clocks, {written(readings_[Side::yin]), written(readings_[Side::yang])});
}

void Clock::stamp(Side side, Properties& move) const {
    move.set_text(sgf::seconds_left[side], tenths(readings_[side].seconds));
    if (readings_[side].overtime) {
        move.set_text(sgf::periods_left[side], std::to_string(readings_[side].periods));
    }
}

bool Clock::short_of_time(Side side) const {
    const Reading left = readings_[side];
    if (left.overtime) {
        return left.seconds <= std::min(10.0, control_.extra_seconds / 2.0);
    }
    return left.periods == 0 && left.seconds <= std::min(30.0, control_.main_seconds / 2.0);
}

void Clock::spend(Side side, double seconds) {
    Reading& left = readings_[side];
    left.seconds -= seconds;
    while (left.seconds <= 0 && left.periods > 0) {
        left.periods -= left.overtime ? 1 : 0;
        left.overtime = true;
        left.seconds += left.periods > 0 ? control_.extra_seconds : 0;
    }
    left.seconds = std::max(left.seconds, 0.0);
}

void Clock::finish_move(Side side) {
    Reading& left = readings_[side];
    if (flagged(side)) {
        return;
    }
    if (control_.kind == TimeControl::Kind::fischer) {
        left.seconds += control_.extra_seconds;
    } else if (left.overtime) {
        left.seconds = control_.extra_seconds;
    }
}

void Clock::take_back(Side side, const Properties& move) {
    const std::string stamped = move.text(sgf::seconds_left[side]) + ' ' + move.text(sgf::periods_left[side]);
    if (auto then = read_reading(stamped, control_); then && move.has(sgf::seconds_left[side])) {
        then->seconds -= control_.kind == TimeControl::Kind::fischer ? control_.extra_seconds : 0;
        readings_[side] = then->seconds > 0 ? *then : readings_[side];
    }
}

void Clock::revive() {
    constexpr double minute = 60;
    for (const Side side : both_sides) {
        if (flagged(side)) {
            readings_[side] = control_.kind == TimeControl::Kind::byo_yomi
                                  ? Reading{static_cast<double>(control_.extra_seconds), 1, true}
                                  : Reading{minute, 0, false};
        }
    }
}

} // namespace tlg
