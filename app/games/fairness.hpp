#pragma once

#include "games/terms.hpp"

/// Help for the weaker player, who is Yin. Step 0 is an even game, step 1 the first move with no komi to pay for it,
/// and each step from 2 on that many stones. docs/playing/rules.md has the measurements behind the figures.
namespace tlg {

int help_in(const Terms& terms);
/// Sets the handicap and the komi. A step beyond what the board has room for gives as many stones as fit.
void give_help(Terms& terms, int step);

/// The next step from `step` in `direction`, where a negative one helps the other player. A capture game has no komi,
/// and so no step 1.
int next_help(const Terms& terms, int step, int direction);

/// After a lopsided game, a rematch with the help that would have made it even. Where no count says by how much it
/// was lost, that is one step more.
std::optional<command::NewGame> evened_rematch(const Game& game, int rating);

/// "3 stones for Ana". There is some help in `game`.
std::string help_in_words(const command::NewGame& game);

/// How long such a game takes two people.
int minutes_for(const Terms& terms);

} // namespace tlg
