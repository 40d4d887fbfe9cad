#pragma once

#include "profile/progress.hpp"
#include "session/session.hpp"

/// A person's games against the computer: what is help in one, and what it adds to their record.
namespace tlg {

/// The person's side, if the other is the computer's.
std::optional<Side> challenger_in(const Record& record);

/// The rating at which the computer plays `side`.
int strength_of(const Record& record, Side side);

/// Whether `command`, which is about to be carried out, would help a person against the computer.
bool is_help(const GameCommand& command, const Session& session);
/// Whether the computer's advice is in view while the game goes on.
bool shows_help(const Session& session);

/// Nothing unless `game` is a contest, and has a result.
std::optional<FinishedGame> finished_game(const Game& game, std::int64_t now);

/// A record against one opponent.
struct Tally {
    int won = 0;
    int lost = 0;
    int drawn = 0;

    int games() const { return won + lost + drawn; }
};

/// The one after the strongest that has been beaten, or the strongest of all.
int level_to_beat(const Progress& progress);

/// Level 0 is the even games.
Tally tally_against(const Progress& progress, int level);

} // namespace tlg
