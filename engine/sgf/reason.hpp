#pragma once

#include "core/bitboard.hpp"

namespace tlg {

/// Why a move is bad, or good. Each is read off the lines of play that it comes with.
struct Reason {
    enum class Kind : std::uint8_t {
        /// In a review that was stored without reasons.
        unknown,

        // Against a move. These light the mover's stones,
        captured,
        dies,
        endangered,
        cut,
        wasted,
        ladder,
        // the opponent's stones,
        missed_capture,
        missed_kill,
        missed_attack,
        bridged,
        // and points.
        leaks,
        needless,
        first_line,
        early_pass,
        gives_ground,
        small,
        /// A loss that could not be confirmed.
        unclear,

        // For a move, or for the one that was better than a mistake. These light the mover's stones,
        saves,
        lives,
        strengthens,
        connects,
        joins,
        bridges,
        stacks,
        extends,
        wins_race,
        // the opponent's stones,
        captures,
        kills,
        attacks,
        presses,
        separates,
        stops_bridge,
        stops_stack,
        // and points.
        lids,
        stops_lid,
        closes_leak,
        opens_leak,
        takes_ground,
        reduces,
        nothing_left,

        // In a capture game.
        captures_first,
        traps,
        squeezes,
        keeps_liberties,
    };

    Kind kind = Kind::unknown;
    Bitboard lit{};
    /// The point that names the place, or on which the opponent cuts, bridges or comes in.
    std::optional<Point> at{};
    /// A group's before and after the move, or in a race the mover's and the opponent's.
    std::array<int, 2> liberties{};

    bool is_merit() const { return kind >= Kind::saves; }

    friend bool operator==(const Reason&, const Reason&) = default;
};

} // namespace tlg
