#pragma once

#include "play/play.hpp"
#include "search/life_and_death.hpp"

namespace tlg {

/// What could still be played for when a game is counted.
struct LooseEnds {
    /// A fight is open where a group stands in atari, and lives or dies by who moves first.
    enum class Kind : std::uint8_t { neutral_points, open_border, open_fight };

    Kind kind = Kind::neutral_points;
    /// Where to play: the gaps in the borders, the last liberties, or the neutral points.
    Bitboard points;
    /// All the points that count for nobody because of them.
    int uncounted = 0;

    /// The count cannot be trusted until the players have played on.
    bool serious() const { return kind != Kind::neutral_points; }
};

LooseEnds loose_ends_of(const Board& board, const Score& score, const Judgement& judgement);

/// Leaves the count, has the sides take the `neutral` points in turn, and passes twice. A point whose filling would
/// start a fight, by putting a living group in atari, is left to the players.
void fill_neutral_points(Play& play, const Bitboard& neutral);

} // namespace tlg
