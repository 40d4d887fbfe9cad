#pragma once

#include "search/analyser.hpp"

/// Showing why a group is dead, by play.
namespace tlg {

/// The best that the side to play can do to capture `stones`, or to save them if they are its own: by proof where there
/// is one. It passes if it has nothing to try.
std::optional<Point> move_in_fight(Analyser& analyser, const Situation& situation, const Bitboard& stones,
                                   const std::stop_token& stop = {});

} // namespace tlg
