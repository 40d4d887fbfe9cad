#pragma once

#include "search/analyser.hpp"
#include "status/status.hpp"

namespace tlg {

/// Plays a finished game on until only eyes and the liberties of a seki are left, and counts it.
/// It reads `care` times as far as usual.
Score finish_game(Analyser& analyser, const Board& board, Side first, const std::stop_token& stop, int care = 1);

/// What comes of many light playouts, with each side first in half. A `cautious` side never puts itself in atari.
Outlook outlook_by_playouts(const Board& board, int playouts, bool cautious, const std::stop_token& stop);

} // namespace tlg
