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

        // For a move. These light the mover's stones,
        saves,
        lives,
        strengthens,
        connects,
        // the opponent's stones,
        captures,
        kills,
        attacks,
        // and points.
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

    friend bool operator==(const Reason&, const Reason&) = default;
};

} // namespace tlg
