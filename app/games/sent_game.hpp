#pragma once

#include "game/game.hpp"
#include "session/command.hpp"

/// A game as a link carries it: its terms, its played line and its ending, in letters and digits.
namespace tlg {

/// Two characters for each stone.
std::string code_of(const Bitboard& stones);
std::optional<Bitboard> stones_in(std::string_view code, Geometry geometry);

/// Whoever receives it is a person, so the computer is only a name in it.
SentGame as_sent(const Game& game);

/// Nothing if its line cannot be played.
std::optional<Game> game_in(const SentGame& sent);

/// `known` with what `sent` adds to it, if the two are one game. Its comments and variations stay.
std::optional<Game> continued(const Game& known, const SentGame& sent);

} // namespace tlg
