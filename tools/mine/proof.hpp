#pragma once

#include "tsumego/puzzle.hpp"

#include <tl/expected.hpp>

namespace tlg::tsumego {

/// Why a position is no puzzle.
enum class Flaw : std::uint8_t {
    needs_no_move,
    no_answer,
    many_answers,
    /// Which moves are right changes when the bound is raised, so they might only put things off.
    hangs_on_the_bound,
    flat_ko,
    too_long,
    /// Some move could not be judged, or not be refuted to the end, in the time that a verdict has.
    gave_up,
    /// It has a solution, but what is written down is none.
    misdescribed,
};

std::string_view describe(Flaw flaw);

/// Works it out afresh, by every line of right moves. Each legal move along them is judged just as the window would.
/// The positions that it reads are added to `positions`.
tl::expected<Solution, Flaw> solve(const Puzzle& puzzle, std::int64_t& positions);

/// None if the puzzle is sound, and what it says of itself is true. Its line may have other replies than solve()'s.
std::optional<Flaw> flaw_in(const Puzzle& puzzle, std::int64_t& positions);

} // namespace tlg::tsumego
