#include "session/enclosure.hpp"

namespace tlg {
namespace {

/// A space larger than this share of a floor is the open board, whoever's stones stand round it.
constexpr double largest_share = 0.45;

bool is_small(const Bitboard& space, Geometry geometry) {
    return space.count() <= largest_share * geometry.size * geometry.size;
}

std::optional<Enclosure> walled_in_at(const Board& board, Point point) {
    const Floor floor = point.floor();
    const Bitboard inside = flood(Bitboard{point}, board.empty_points().on(floor));
    const Bitboard wall = inside.adjacent().on(floor) & board.stones();
    const Side side = (wall & board.stones(Side::yin)).any() ? Side::yin : Side::yang;
    const Bitboard& enemy = board.stones(opponent(side));
    if (wall.none() || (wall & enemy).any() || !is_small(inside, board.geometry())) {
        return std::nullopt;
    }

    Enclosure enclosure{side, floor, inside | (inside.twins() & board.empty_points()), {}};
    const Bitboard rim = enclosure.region.adjacent() - enclosure.region;
    enclosure.ways_out = rim & enemy;
    for_each_region(board.empty_points() - enclosure.region, [&](const Bitboard& beyond) {
        if ((beyond.adjacent() & enemy).any() || !is_small(beyond, board.geometry())) {
            enclosure.ways_out |= beyond & rim;
        } else if ((beyond & rim).any()) {
            enclosure.region |= beyond;
        }
    });
    return enclosure;
}

} // namespace

std::optional<Enclosure> enclosure_at(const Board& board, Point point) {
    if (board.geometry().floors == 1 || board.at(point)) {
        return std::nullopt;
    }
    const auto enclosure = walled_in_at(board, point);
    return enclosure ? enclosure : walled_in_at(board, point.twin());
}

std::optional<Enclosure> leak_at(const Game& game, Point point) {
    Board living = game.board();
    living.set_up({.added = {}, .cleared = game.dead(), .to_play = {}});
    const auto enclosure = enclosure_at(living, point);
    return enclosure && enclosure->ways_out.any() ? enclosure : std::nullopt;
}

} // namespace tlg
