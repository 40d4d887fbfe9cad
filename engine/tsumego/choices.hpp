#pragma once

#include "tsumego/reader.hpp"

/// Which move is shown, in a puzzle or a lesson, of those that the solver rates alike.
namespace tlg::tsumego {

/// A puzzle has no more right first moves than this, and a threat that has more answers is not worth showing.
inline constexpr int most_answers = 2;

/// The next move of the side to play. The doer wins as quickly as it can, or else makes the threat that is hardest to
/// answer. The defender holds as firmly as it can, or else for as long.
/// None if the fight is over, the doer has no threat left, or the winner is not known.
std::optional<Move> next_move(Reader& reader, const Fight& fight);

/// The same for a side that has lost, and tests the player. With no limit on moves only a threat is worth answering.
std::optional<Move> next_test(Reader& reader, const Fight& fight);

} // namespace tlg::tsumego
