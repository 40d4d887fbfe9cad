#pragma once

#include "session/session.hpp"

/// The game in words alone, for those who cannot see the board.
namespace tlg {

/// The latest move, and what the status line and the cards say of where that leaves the game.
std::string narration_of(const Session& session);

/// What is at a typed point and on its twin, or why the text names no point.
std::string describe_point(const Session& session, std::string_view typed);

} // namespace tlg
