#pragma once

#include "game/game.hpp"
#include "session/command.hpp"

namespace tlg {

inline constexpr std::array offered_sizes{9, 13, 19};
/// The offered sizes, and the two for quick games.
inline constexpr std::array playable_sizes{5, 7, 9, 13, 19};

/// The terms for another game after `game`: its own if it was played here, and else the usual ones.
/// A handicap, and the komi that goes with it, hold for one size only.
command::NewGame same_terms(const Game& game, int size);

/// same_terms(), with the computer as Yang.
command::NewGame against_computer(const Game& game, const Settings& settings);

/// The size of `game`, if new games come in it, and else the usual one.
int size_to_offer(const Game& game);

/// The same terms, for two people.
command::NewGame between_friends(const Game& game);

/// On two floors and the usual terms, with the computer as Yang. At `even_level` it plays at `rating`.
command::NewGame challenge(int level, int size, int rating);

/// What follows a contest that has ended: after a win the next character, and after an even game another.
std::optional<command::NewGame> next_challenge(const Game& game, int rating);

/// A game on those terms, dated today.
Game start_of(const command::NewGame& game);

/// A game against the computer from where `game` stands, or from before `mistake`.
Game second_attempt(const Game& game, const std::optional<Mistake>& mistake, const Settings& settings);

/// The commands that start a game with `moves`, such as "E5:1 E5:2 pass", or in words why one cannot be played.
tl::expected<std::vector<Command>, std::string> opening(int size, std::string_view moves);

} // namespace tlg
