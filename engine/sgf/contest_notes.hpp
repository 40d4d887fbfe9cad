#pragma once

#include "sgf/properties.hpp"

#include <optional>

namespace tlg {

/// What the root says of a person's game against the computer, for their record and their rating.
struct Contest {
    /// Tells it from every other, so that it counts once. Empty in any other game.
    std::string id{};
    /// In an even game the computer plays at this rating, whatever its level.
    std::optional<int> even_rating{};
    bool helped = false;

    friend bool operator==(const Contest&, const Contest&) = default;
};

Contest contest_in(const Properties& root);
void note_contest(Properties& root, const Contest& contest);

} // namespace tlg
