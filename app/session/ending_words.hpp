#pragma once

#include "game/game.hpp"
#include "profile/rating.hpp"
#include "status/count.hpp"

/// What the card at the end of a game says.
namespace tlg {

/// During the count: "You lead by 4.5", or "Crane leads by 4.5".
std::string who_leads(const Game& game);

/// "You won by 4.5", or "Crane won". Empty unless the game is over.
std::string who_won(const Game& game);

/// One sentence. Empty unless the game is over, with a result in SGF's notation. A count is explained only once the
/// referee's own `count` has come, and only if that bears it out.
std::string why_it_was_won(const Game& game, const Count* count);

/// What the game did to the player's rating, or why nothing. Empty if it is not in their record.
std::string what_it_counted_for(const Game& game, const Progress& progress, const Rating& rating);

} // namespace tlg
