#pragma once

#include "sgf/summary.hpp"

namespace tlg::text {

/// A game in a list, as three lines.
struct Listing {
    std::string players;
    /// The board, the moves and the result.
    std::string outcome;
    /// The date and the title.
    std::string occasion;

    /// Whether each of the words stands somewhere in it. The case of Latin letters does not count, and x finds ×.
    bool has_all(std::string_view words) const;
};

/// `when` stands in if the game has no date.
Listing listing_of(const Summary& game, std::string_view when);

} // namespace tlg::text
