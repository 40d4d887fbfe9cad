#include "rules/result.hpp"

#include "core/notation.hpp"
#include "core/strings.hpp"

#include <cmath>

namespace tlg {

Result result_of(double lead) {
    if (lead == 0) {
        return {};
    }
    return {.winner = lead > 0 ? Side::yin : Side::yang, .by = Result::By::points, .margin = std::abs(lead)};
}

std::string format_result(const Result& result) {
    if (!result.winner) {
        return "0";
    }
    std::string winner = result.winner == Side::yin ? "B+" : "W+";
    switch (result.by) {
    case Result::By::points: return winner + format_real(result.margin);
    case Result::By::resignation: return winner + "R";
    case Result::By::time: return winner + "T";
    case Result::By::forfeit: return winner + "F";
    case Result::By::unstated: break;
    }
    return winner;
}

std::optional<Result> parse_result(std::string_view text) {
    const std::string plain = lower_case(without_spaces(text));
    if (plain == "0" || plain == "draw" || plain == "jigo") {
        return Result{};
    }
    const std::size_t plus = plain.find('+');
    const auto winner = parse_side(plain.substr(0, plus));
    if (plus == std::string::npos || !winner) {
        return std::nullopt;
    }
    const std::string how = plain.substr(plus + 1);
    Result result{.winner = winner, .by = Result::By::unstated, .margin = 0};
    if (const auto margin = parse_real(how)) {
        result.by = Result::By::points;
        result.margin = *margin;
    } else if (how.starts_with('r')) {
        result.by = Result::By::resignation;
    } else if (how.starts_with('t')) {
        result.by = Result::By::time;
    } else if (how.starts_with('f')) {
        result.by = Result::By::forfeit;
    }
    return result;
}

} // namespace tlg
