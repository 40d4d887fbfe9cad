#pragma once

#include "game/game.hpp"
#include "session/command.hpp"

namespace tlg {

inline constexpr std::array offered_sizes{9, 13, 19};
/// The offered sizes, and the two for quick games.
inline constexpr std::array playable_sizes{5, 7, 9, 13, 19};
inline constexpr std::array offered_captures{1, 3, 5};

/// The terms for another game after `game`: its own if it was played here, and else the usual ones.
/// A handicap, and the komi that goes with it, hold for one size only.
command::NewGame same_terms(const Game& game, int size);

/// Has the computer play `side`, at `level` or else, for `even_level`, at the player's own `rating`.
void seat_computer(command::NewGame& game, Side side, int level, int rating);
/// Each player takes their name, level and wins to the other side.
void swap_sides(Terms& terms);

/// The same game again, with its result added to the tally. Two friends without names get some, to be told apart by.
command::NewGame played_again(const Game& game, int rating);
/// That, with the sides swapped unless Yin is being helped.
command::NewGame rematch(const Game& game, int rating);
/// The games that each side's player has won at this table, with this one if it is over.
BySide<int> tally_in(const Game& game);

/// What follows a win against the computer: a game against the next character.
std::optional<command::NewGame> next_challenge(const Game& game);

/// A game on those terms, dated today.
Game start_of(const command::NewGame& game);

/// A game against the computer from where `game` stands, or from before `mistake`.
Game second_attempt(const Game& game, const std::optional<Mistake>& mistake, const Settings& settings);

/// A game as the command line or a link asks for it.
struct Opening {
    int size = offered_sizes.front();
    /// Such as "E5:1 E5:2 pass".
    std::string moves{};
    /// 1 is the first move with no komi.
    int handicap = 0;
    int captures_to_win = 0;
};

/// The command that starts it, or in words why it cannot be played.
tl::expected<command::NewGame, std::string> opening(const Opening& wanted);

} // namespace tlg
