#pragma once

#include "game/game.hpp"
#include "profile/progress.hpp"
#include "sgf/review_notes.hpp"

/// The mistakes of a player's own games, kept as puzzles.
namespace tlg {

bool is_own_mistake(std::string_view id);

/// Adds the costliest that `review` holds against the person, if a person played the computer there.
void keep_own_mistakes(const Game& game, const Review& review, std::int64_t now, Progress& progress);

/// The position before one of them.
struct SecondChance {
    Record start;
    std::optional<Point> played;
    Mistake mistake;
};

/// None if `progress` has no such mistake, or its record is damaged.
std::optional<SecondChance> second_chance_at(std::string_view id, const Progress& progress);

} // namespace tlg
