#pragma once

#include "panels/ui.hpp"
#include "session/contest.hpp"

namespace tlg {

/// A large button, with a picture and some words.
struct Tile {
    std::string id;
    /// A character's, or else the icon is drawn.
    std::string_view portrait{};
    Icon icon = Icon::none;
    std::string title;
    /// At the end of the title's line.
    std::string aside{};
    std::string line;
    /// The one that the player most likely wants.
    bool suggested = false;
    std::function<void(Ui&)> choose;
};

/// Lays `tiles` out in the next strip of a dialog, in two columns if there is room, each `points` high. Carries out
/// one that is clicked, and returns whether there was one.
bool tile_grid(Ui& ui, std::span<const Tile> tiles, float points);

/// "Won 2, lost 1".
std::string describe(const Tally& tally);

} // namespace tlg
