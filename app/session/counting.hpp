#pragma once

#include "session/session.hpp"

/// What follows from a Session's marks and its referee.
namespace tlg {

/// Whether the count stands only once each side has accepted it.
bool needs_both_sides(const Session& session);

/// Whether there is a count to show. There is none before the referee's, nor while it finds the game unfinished.
bool shows_the_score(const Session& session);

/// Empty unless a finished game is being counted.
Bitboard neutral_points_in(const Session& session);

/// The marked group to show the capture of: the one in doubt or else the largest, or the `next` after the one that is
/// being shown. Empty if no group is marked.
Bitboard group_to_show(const Session& session, bool next);

} // namespace tlg
