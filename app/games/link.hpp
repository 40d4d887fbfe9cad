#pragma once

#include "game/game.hpp"
#include "session/command.hpp"

/// Links to the site. One holds a position, as `?size=9&moves=E5:1+E5:2`, or a game after `#`, where no host sees it.
namespace tlg {

/// In bytes. It is room for the longest game with its review, and less than any browser takes.
inline constexpr std::size_t longest_link = 500'000;

/// A link to `site` that holds the played line of `game`, or in words why there can be none.
tl::expected<std::string, std::string> link_to(std::string_view site, const Game& game);

/// Whether pasted text is one link, and not a record.
bool is_link(std::string_view text);

/// The commands that put a link's game on the board, which are none if it has none. Or in words what is wrong with it.
tl::expected<std::vector<Command>, std::string> commands_in_link(std::string_view link);

/// The code that a link's `language` gives. Empty if it has none.
std::string language_in_link(std::string_view link);

} // namespace tlg
