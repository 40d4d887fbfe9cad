#pragma once

#include "scoring/score.hpp"
#include "search/analyser.hpp"

namespace tlg {

/// Stones whose fate is in doubt, so that the first moves of a game are read deeply.
struct Dispute {
    Bitboard stones;
    /// For all of that reading.
    double seconds = 0;
};

/// Plays a finished game on until only eyes and the liberties of a seki are left, and counts it.
Score finish_game(Analyser& analyser, const Board& board, Side first, const Dispute& dispute,
                  const std::stop_token& stop);

} // namespace tlg
