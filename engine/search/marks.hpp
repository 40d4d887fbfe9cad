#pragma once

#include "search/analyser.hpp"
#include "search/life_and_death.hpp"

namespace tlg {

/// The marks for a finished game. It is played out to the last point with each side first, and where that makes a
/// difference, `to_play` gets the benefit of the move. A race that playouts judge otherwise is read again,
/// deeply, unless that would go on past `seconds`. Short of that, the same question always gets the same answer.
Judgement judge_finished(Analyser& analyser, const Board& board, Side to_play, const std::stop_token& stop = {},
                         double seconds = Budget{}.seconds);

} // namespace tlg
