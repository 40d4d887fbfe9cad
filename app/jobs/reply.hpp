#pragma once

#include "opponent/player.hpp"
#include "review/advice.hpp"
#include "review/coach.hpp"
#include "review/examination.hpp"
#include "status/count.hpp"
#include "tsumego/verdict.hpp"

#include <memory>
#include <variant>

namespace tlg {

/// No two jobs have the same.
using JobId = std::uint64_t;

struct NothingLeft {
    /// But for these, which are worth a point each and cannot change the winner.
    Bitboard neutral;
};

/// What the coach has to say: mostly nothing, or that a move was a blunder, a pass too early, or the game over.
using Remark = std::variant<std::monostate, Mistake, EarlyPass, NothingLeft>;

/// The computer's answers are commands like any others. Each names its job, so that one that comes late is dropped.
namespace command {

// clang-format off
struct Decided { JobId id = 0; Decision decision; };
struct Fought { JobId id = 0; std::optional<Point> point; };
struct Counted { JobId id = 0; Count count; };
struct Advised { JobId id = 0; std::shared_ptr<const Advice> advice; };
/// A deeper one follows each but the `last`.
struct Analysed { JobId id = 0; std::shared_ptr<const Analysis> analysis; bool last = true; };
/// The `draft` is empty unless there is a new one.
struct ReviewProgress { JobId id = 0; double share = 0; Review draft{}; };
struct Reviewed { JobId id = 0; Review review; };
struct Coached { JobId id = 0; Remark remark; };
struct Attempted { JobId id = 0; Attempt attempt; };
struct Judged { JobId id = 0; tsumego::Verdict verdict; };
// clang-format on

} // namespace command

using Reply =
    std::variant<command::Decided, command::Fought, command::Counted, command::Advised, command::Analysed,
                 command::ReviewProgress, command::Reviewed, command::Coached, command::Attempted, command::Judged>;

inline JobId job_of(const Reply& reply) {
    return std::visit([](const auto& it) { return it.id; }, reply);
}

} // namespace tlg
