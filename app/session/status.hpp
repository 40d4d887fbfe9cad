#pragma once

#include "session/session.hpp"
#include "text/words.hpp"

namespace tlg {

/// The line under the board: the latest notice, or else what the players need to know to go on.
Notice status_of(const Session& session);

/// The line about the pinned group, or about the point under the pointer. It can be empty.
Notice caption_of(const Session& session, std::optional<Point> point);

/// The result in words. Empty unless the game is over.
std::string verdict_of(const Game& game);

} // namespace tlg
