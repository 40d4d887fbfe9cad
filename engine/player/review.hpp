#pragma once

#include "player/situation_of.hpp"
#include "search/analyser.hpp"

#include <functional>
#include <stop_token>
#include <vector>

namespace tlg {

struct Mistake {
    /// The depth of its node on the main line.
    std::size_t depth = 0;
    /// In points, against the better move.
    double cost = 0;
    Move better;

    friend bool operator==(const Mistake&, const Mistake&) = default;
};

/// A look back over a game's main line.
struct Review {
    /// Yin's estimated lead at each node, komi included.
    std::vector<double> leads;
    /// At most three for each side, in the order of play.
    std::vector<Mistake> mistakes;

    friend bool operator==(const Review&, const Review&) = default;
};

/// The main line's last position, with the whole game behind it.
Situation whole_game(const Play& play);

/// `progress` hears shares from 0 to 1, from any thread. A review that was stopped is of no use.
Review review(const AnalyserMaker& make_analyser, const Situation& end, int threads,
              const std::function<void(double)>& progress, const std::stop_token& stop = {});

/// Puts it into the record, with each better move as a variation.
void write_review(Play& play, const Review& review);

/// What write_review() left, as far as the main line still has it.
Review read_review(const Record& record);

/// A record of the game as far as `node` and no further, with no result and no review.
Record record_up_to(const Record& record, NodeId node);

} // namespace tlg
