#pragma once

#include "modes/game_mode.hpp"

/// Taking everything of a player's to another machine, as a Backup. Both return what to tell the player.
namespace tlg {

command::Announce export_everything(const Path& path, Profile& profile, const GameMode& mode);
command::Announce import_everything(const Path& path, Profile& profile, GameMode& mode);

} // namespace tlg
