#include "gtp/analysis_stream.hpp"

#include "core/strings.hpp"
#include "gtp/replies.hpp"

#include <fmt/format.h>

#include <cmath>
#include <condition_variable>

namespace tlg::gtp {

tl::expected<AnalysisRequest, std::string> parse_analysis_request(Arguments arguments, Side to_play) {
    AnalysisRequest request{to_play};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string_view word = arguments[i];
        if (const auto side = parse_side(word)) {
            request.side = *side;
            continue;
        }
        if (word == "avoid" || word == "allow") {
            return failure("avoid and allow are not supported");
        }
        i += word == "interval" || word == "minmoves" ? 1U : 0U;
        const int number = i < arguments.size() ? parse_int(arguments[i]).value_or(-1) : -1;
        if (number < 0) {
            return failure("syntax error");
        }
        if (word == "minmoves") {
            request.fewest_moves = std::max(number, 1);
        } else {
            request.interval = std::chrono::duration<std::int64_t, std::centi>{number};
        }
    }
    return request;
}

std::string info_line(const Analysis& analysis, Geometry geometry, int fewest_moves) {
    const auto in_ten_thousand = [](double share) { return std::lround(10'000 * std::clamp(share, 0.0, 1.0)); };
    std::string line;
    int order = 0;
    for (const Candidate& move : analysis.candidates) {
        if (move.visits == 0 && order >= fewest_moves) {
            break;
        }
        // Two standard errors below, as if each visit were a game.
        const double lower = move.win_rate - 2 * std::sqrt(move.win_rate * (1 - move.win_rate) / (move.visits + 1));
        line += fmt::format("{}info move {} visits {} winrate {} prior {} lcb {} order {} pv", order == 0 ? "" : " ",
                            vertex_of(move.point, geometry), move.visits, in_ten_thousand(move.win_rate),
                            in_ten_thousand(move.prior), in_ten_thousand(lower), order);
        for (const std::optional<Point> point : move.line) {
            line += ' ' + vertex_of(point, geometry);
        }
        order += 1;
    }
    return line;
}

std::jthread report_every(std::chrono::milliseconds interval, std::function<void()> report) {
    if (interval.count() == 0) {
        return {};
    }
    return std::jthread{[interval, report = std::move(report)](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock{mutex};
        std::condition_variable_any never;
        while (!never.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
            report();
        }
    }};
}

} // namespace tlg::gtp
