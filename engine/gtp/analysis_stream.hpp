#pragma once

#include "gtp/protocol.hpp"
#include "search/analyser.hpp"

#include <chrono>
#include <thread>

/// Leela Zero's way of showing a search while it runs.
namespace tlg::gtp {

struct AnalysisRequest {
    Side side = Side::yin;
    /// Between reports. With 0 there is only the last.
    std::chrono::milliseconds interval{0};
    /// Moves with no visit are listed too, up to this many in all.
    int fewest_moves = 1;
};

/// Reads `[SIDE] [CENTISECONDS] [interval CENTISECONDS] [minmoves N]`.
tl::expected<AnalysisRequest, std::string> parse_analysis_request(Arguments arguments, Side to_play);

/// One line, with `info move ... pv ...` for each candidate.
std::string info_line(const Analysis& analysis, Geometry geometry, int fewest_moves);

/// Calls `report` at every `interval` on a thread of its own, until the result is destroyed.
std::jthread report_every(std::chrono::milliseconds interval, std::function<void()> report);

} // namespace tlg::gtp
