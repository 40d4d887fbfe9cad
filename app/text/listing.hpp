#pragma once

#include "sgf/summary.hpp"

namespace tlg::text {

/// A game in a list, as three lines.
struct Listing {
    std::string players;
    /// The result has a line to itself, so that it is never cut short.
    std::string outcome;
    /// The board, the moves, the date and the title.
    std::string occasion;

    /// Whether each of the words stands somewhere in it. Case does not count, and x finds ×.
    bool has_all(std::string_view words) const;
};

/// `when` stands in if the game has no date.
Listing listing_of(const Summary& game, std::string_view when);

} // namespace tlg::text
