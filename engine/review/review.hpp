#pragma once

#include "opponent/situation_of.hpp"
#include "review/examination.hpp"
#include "review/grading.hpp"

#include <functional>
#include <stop_token>
#include <vector>

namespace tlg {

/// The main line's last position, with the whole game behind it.
Situation whole_game(const Game& game);

/// The position at `depth` of a whole game, for the side that moved next.
Situation situation_at(Situation end, std::size_t depth);

/// `progress` hears shares from 0 to 1, from any thread. A review that was stopped is of no use.
/// `draft` hears, on this thread, of a review with only rough leads, and later of one with the likeliest mistakes.
Review review(const AnalyserMaker& make_analyser, const Situation& end, int threads,
              const std::function<void(double)>& progress, const std::stop_token& stop = {},
              const std::function<void(const Review&)>& draft = {});

/// Puts it into the record, with each better line as a variation. An earlier review's notes go, and so do the moves
/// that it added, unless the player has played or written on them. It is no step for undo.
void write_review(Game& game, const Review& review);

} // namespace tlg
