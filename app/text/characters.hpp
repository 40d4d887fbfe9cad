#pragma once

#include "sgf/record.hpp"

namespace tlg {

/// Who the computer is, at one strength. They come from Korean folk painting.
struct Character {
    /// Its portrait is `assets/portraits/ID.svg`.
    std::string_view id;
    /// Both are English, for tr().
    std::string_view name;
    std::string_view strength;
};

/// In place of a level: the opponent who plays at the player's own rating.
inline constexpr int even_level = 0;

/// For a level, or `even_level`.
const Character& character_of(int level);

/// Who plays `side`. Null for a person.
const Character* character_in(const Record& record, Side side);

/// The name that the record gives, or else the character's, or else nothing.
std::string name_in(const Record& record, Side side);

} // namespace tlg
