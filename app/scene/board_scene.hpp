#pragma once

#include "record/record.hpp"

namespace tlg {

class Session;

/// The stone that a click would place.
struct Ghost {
    Point point;
    Side side;
    bool legal = true;
    /// It has had its first click, and waits for the second.
    bool unconfirmed = false;

    friend bool operator==(const Ghost&, const Ghost&) = default;
};

/// All that the three views show, as plain data. A view is drawn again only when this changes, or its camera.
struct BoardScene {
    Geometry geometry;
    BySide<Bitboard> stones;
    BySide<ByFloor<int>> prisoners;

    std::optional<Point> last_move;
    BySide<Bitboard> just_captured;
    Bitboard ko_bans;
    Bitboard in_atari;
    Markup markup;

    Bitboard dead;
    BySide<Bitboard> territory;

    /// What is left to play for.
    Bitboard open;
    /// The estimate: points that will probably be a side's, and those among them that surely will.
    BySide<Bitboard> likely;
    BySide<Bitboard> sure;
    /// The best first.
    std::vector<Point> hints;

    std::optional<Point> pointed;
    std::optional<Ghost> ghost;
    /// The group that is pointed at or pinned, or that the ghost would join, and its liberties.
    Bitboard lit;
    Bitboard liberties;
    /// The stones that the ghost would capture.
    Bitboard doomed;
    bool inspecting = false;

    std::optional<Floor> faded;
    bool coordinates = true;
    bool shapes = false;

    Bitboard all_stones() const { return stones[Side::yin] | stones[Side::yang]; }
    std::optional<Side> stone_at(Point point) const;

    friend bool operator==(const BoardScene&, const BoardScene&) = default;
};

BoardScene scene_of(const Session& session, std::optional<Point> pointed);

} // namespace tlg
