#pragma once

#include "search/analyser.hpp"

namespace tlg {

/// The legal moves that take `group` out of atari, by extending it or by capturing. It belongs to `side`.
Bitboard ways_out(const Position& position, Side side, const Bitboard& group);

/// The ways out for the largest group of the side to play that is in atari, has at least `fewest_stones`, and would
/// then look alive. Each is read for `budget`.
Bitboard rescues(Analyser& analyser, const Situation& situation, int fewest_stones, const Budget& budget,
                 const std::stop_token& stop = {});

/// The one of `moves` that is the last liberty of the largest group, of either side.
std::optional<Point> biggest_atari(const Board& board, const Bitboard& moves);

} // namespace tlg
