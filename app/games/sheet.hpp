#pragma once

#include "games/terms.hpp"

/// The game that the new-game sheet describes. Its choices are settings, so it remembers them.
namespace tlg {

/// Nothing while the typed komi is no whole or half number.
std::optional<command::NewGame> game_on_sheet(const Settings& settings, int rating);

} // namespace tlg
