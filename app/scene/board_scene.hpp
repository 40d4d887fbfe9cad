#pragma once

#include "scene/palette.hpp"
#include "search/analysis.hpp"
#include "session/enclosure.hpp"
#include "session/inspection.hpp"
#include "sgf/record.hpp"

namespace tlg {

class Session;
struct Tip;

/// The stone that a click would place.
struct Ghost {
    Point point;
    Side side;
    bool legal = true;
    /// It has had its first click, and waits for the second.
    bool unconfirmed = false;

    friend bool operator==(const Ghost&, const Ghost&) = default;
};

/// What follows the pointer. It is drawn over the views' pictures, which are kept.
struct Pointing {
    std::optional<Point> point;
    std::optional<Ghost> ghost;
    /// The group that is pointed at, or that the ghost would join, and its liberties.
    Bitboard lit;
    Bitboard liberties;
    /// The stones that the ghost would capture.
    Bitboard doomed;
    std::optional<Enclosure> leak;

    friend bool operator==(const Pointing&, const Pointing&) = default;
};

/// All that the three views show, as plain data. A view is drawn again only when this changes, or its camera.
struct BoardScene {
    Geometry geometry;
    BySide<Bitboard> stones;

    std::optional<Point> last_move;
    BySide<Bitboard> just_captured;
    Bitboard ko_bans;
    Bitboard in_atari;
    Markup markup;

    /// Whose each point is, in the count or in the estimate, and the stones that stand in the other side's land.
    std::optional<Ownership> owners;
    Bitboard dead;
    std::optional<Side> winner;

    /// What is left to play for.
    Bitboard open;
    /// The stones and points that the words beside the board speak of.
    Bitboard named;
    /// The best first.
    std::vector<Point> hints;

    std::optional<Inspection> inspection;
    Pointing pointing;

    std::optional<Floor> faded;
    Theme theme = Theme::dark;
    bool coordinates = true;
    bool shapes = false;
    bool bonds = false;
    /// How strongly a flat board shows the other floor, from 0 to 1.
    float dots = 1;

    Bitboard all_stones() const { return stones[Side::yin] | stones[Side::yang]; }
    std::optional<Side> stone_at(Point point) const;

    friend bool operator==(const BoardScene&, const BoardScene&) = default;
};

BoardScene scene_of(const Session& session, std::optional<Point> pointed);

/// Lights what `tip` speaks of, for as long as that holds and no other group is pointed at.
void show_tip(BoardScene& scene, const Tip& tip, const Game& game);

} // namespace tlg
