#pragma once

#include "review/forecast.hpp"

/// What hangs on the choice between two moves, read off the `good` one's forecast and the `bad` one's.
namespace tlg {

/// Stones that fare well for their owner after one of the moves, and badly after the other.
struct Stake {
    /// How badly: they leave the board, look dead, or look clearly less safe.
    enum class Peril : std::uint8_t { capture, death, danger };

    Peril peril = Peril::danger;
    Side owner = Side::yin;
    Bitboard stones;
    /// The points that change hands on and beside them.
    double weight = 0;
};

/// The weightiest stake among the stones on `board`. Mere danger counts for less than its weight.
std::optional<Stake> main_stake(const Board& board, const Forecast& good, const Forecast& bad);

/// The connected points on which `good` gains most. Empty if it gains nowhere.
Bitboard ground_gained(const Board& board, const Forecast& good, const Forecast& bad);

/// The member of `points` that is nearest to their middle. None if there are none.
std::optional<Point> middle_of(const Bitboard& points);

/// A reason that lights `points`, and names their middle.
Reason lighting(Reason::Kind kind, const Bitboard& points);

} // namespace tlg
