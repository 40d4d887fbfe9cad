#pragma once

#include "play/play.hpp"
#include "search/judge.hpp"

namespace tlg {

/// What a count gives to nobody, although it could still be played for.
struct LooseEnds {
    /// Where to play: the gaps in the borders, or else the neutral points.
    Bitboard points;
    /// All the points that count for nobody because of them.
    int uncounted = 0;
    /// A border is open. If not, they are only neutral points.
    bool leaking = false;
};

LooseEnds loose_ends_of(const Board& board, const Score& score, const Judgement& judgement);

/// Leaves the count, has the sides take the `neutral` points in turn, and passes twice. A point whose filling would
/// start a fight, by putting a living group in atari, is left to the players.
void fill_neutral_points(Play& play, const Bitboard& neutral);

} // namespace tlg
