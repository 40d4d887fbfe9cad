#pragma once

#include "tsumego/prover.hpp"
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
    /// The group is neither captured nor alive, as in a seki.
    unsettled,
    flat_ko,
    too_long,
    /// The line repeats a position, which the search cannot see.
    illegal,
    gave_up,
    /// It has a solution, but not the one that is written down.
    misdescribed,
};

std::string_view describe(Flaw flaw);

/// Works it out afresh, by every line of right moves.
tl::expected<Solution, Flaw> solve(Prover& prover, const Puzzle& puzzle);

/// None if the search finds just what the puzzle says of itself.
std::optional<Flaw> flaw_in(Prover& prover, const Puzzle& puzzle);

} // namespace tlg::tsumego
