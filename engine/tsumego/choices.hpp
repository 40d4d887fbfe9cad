#pragma once

#include "tsumego/prover.hpp"

/// Which of the moves that the search rates alike is shown. No choice depends on what the Prover was asked before.
namespace tlg::tsumego {

/// A puzzle has no more right first moves than this, and a threat that has more answers is not worth showing.
inline constexpr int most_answers = 2;

/// The next move of the side to play, which may be a pass. The doer wins as quickly as it can, or else makes the threat
/// that is hardest to answer. The defender holds as firmly as it can, or else for as long.
/// None if the fight is over, or the doer has no threat left.
std::optional<Points> next_move(Prover& prover, const Fight& fight);

} // namespace tlg::tsumego
