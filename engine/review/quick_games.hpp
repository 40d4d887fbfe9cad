#pragma once

#include "search/analyser.hpp"

namespace tlg {

/// How some games from one position turned out, on average.
struct QuickGames {
    Ownership ownership{};
    double yin_lead = 0;
    /// The standard error of that lead.
    double error = 0;
};

/// They set out along `line`, which may be empty, and each leaves it at another turn. Both sides then read a little,
/// since the network alone botches too many fights. They stop once a fight would be settled, and its estimate does for
/// the rest. A batch is six games on two 9×9 floors, and no fewer than three. The games are always the same, so an
/// analyser that has played the first batch has it in its cache.
QuickGames quick_games(Analyser& analyser, const Situation& start, const Sequence& line, int batches,
                       const std::stop_token& stop);

} // namespace tlg
