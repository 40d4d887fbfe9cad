#pragma once

#include "game/play.hpp"
#include "session/command.hpp"

namespace tlg {

inline constexpr std::array offered_sizes{9, 13, 19};
/// With the two for quick games.
inline constexpr std::array playable_sizes{5, 7, 9, 13, 19};

/// The terms for another game after `play`: its own if it was played here, and else the usual ones.
/// A handicap, and the komi that goes with it, hold for one size only.
command::NewGame same_terms(const Play& play, int size);

/// The same, with the computer as Yang.
command::NewGame against_computer(const Play& play, const Settings& settings);

/// That of `play`, if new games come in it, and else the usual one.
int size_to_offer(const Play& play);

/// The same terms, for two people.
command::NewGame between_friends(const Play& play);

/// On two floors and the usual terms, with the computer as Yang. At `even_level` it plays at `rating`.
command::NewGame challenge(int level, int size, int rating);

/// What follows a contest that has ended: after a win the next character, and after an even game another.
std::optional<command::NewGame> next_challenge(const Play& play, int rating);

/// A game on those terms, dated today.
Play start_of(const command::NewGame& game);

/// A game against the computer from where `play` stands, or from before `mistake`.
Play second_attempt(const Play& play, const std::optional<Mistake>& mistake, const Settings& settings);

/// The commands that start a game with `moves`, such as "E5:1 E5:2 pass", or in words why one cannot be played.
tl::expected<std::vector<Command>, std::string> opening(int size, std::string_view moves);

} // namespace tlg
