#pragma once

#include "player/situation_of.hpp"
#include "record/review_notes.hpp"
#include "search/analyser.hpp"

#include <functional>
#include <stop_token>
#include <vector>

namespace tlg {

/// The main line's last position, with the whole game behind it.
Situation whole_game(const Play& play);

/// `progress` hears shares from 0 to 1, from any thread. A review that was stopped is of no use.
Review review(const AnalyserMaker& make_analyser, const Situation& end, int threads,
              const std::function<void(double)>& progress, const std::stop_token& stop = {});

/// Puts it into the record, with each better move as a variation.
void write_review(Play& play, const Review& review);

} // namespace tlg
