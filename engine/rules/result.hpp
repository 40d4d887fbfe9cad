#pragma once

#include "rules/score.hpp"

#include <string>
#include <string_view>

namespace tlg {

/// How a game ended.
struct Result {
    enum class By : std::uint8_t { points, resignation, time, forfeit, unstated };

    /// None in a draw.
    std::optional<Side> winner;
    By by = By::points;
    double margin = 0;

    friend bool operator==(const Result&, const Result&) = default;
};

/// By Yin's `lead`.
Result result_of(double lead);

inline Result result_of(const Score& score) {
    return result_of(score.yin_lead());
}

/// As SGF and GTP write it: `W+4.5`, `B+R`, `0`.
std::string format_result(const Result& result);

/// Nothing for text that is not in that notation, such as `Void` or a sentence.
std::optional<Result> parse_result(std::string_view text);

} // namespace tlg
