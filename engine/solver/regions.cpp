#include "solver/regions.hpp"

#include "solver/benson.hpp"

namespace tlg {
namespace {

/// With more empty points than this, hardly any proof is found in time.
constexpr int most_room = 26;
/// A group that is not shut in is read only if it has no more liberties than this.
constexpr int most_liberties_in_the_open = 4;

/// The groups among `stones` that touch `region`, and have no more than `most` liberties outside it.
Bitboard weak_round(const Board& board, const Bitboard& stones, const Bitboard& region, int most) {
    Bitboard weak;
    for_each_region(flood(region.adjacent(), stones), [&](const Bitboard& group) {
        weak |= (board.liberties(group) - region).count() <= most ? group : Bitboard{};
    });
    return weak;
}

} // namespace

Bitboard enclosure_of(const Board& board, Side owner, const Bitboard& stones) {
    const Bitboard& enemies = board.stones(opponent(owner));
    Bitboard passable = board.geometry().points() - enemies;
    Bitboard inside;
    for (Bitboard taken_in = stones; taken_in.any(); passable |= taken_in) {
        inside = flood(stones, passable);
        taken_in = weak_round(board, enemies - inside, inside, 0);
    }
    return inside;
}

std::vector<Bitboard> regions_round(const Board& board, Side owner, const Bitboard& stones) {
    const auto fits = [&](const Bitboard& region) { return (region & board.empty_points()).count() <= most_room; };
    Bitboard region = enclosure_of(board, owner, stones);
    if (!fits(region)) {
        const Bitboard groups = flood(stones, board.stones(owner));
        const Bitboard liberties = board.liberties(groups);
        if (liberties.count() > most_liberties_in_the_open) {
            return {};
        }
        region = groups | liberties | board.liberties(liberties);
    }

    const Bitboard mortal =
        board.stones() - unconditionally_alive(board, Side::yin) - unconditionally_alive(board, Side::yang);
    std::vector<Bitboard> regions{region};
    for (const int most : {2, 4, 8}) {
        Bitboard weak;
        for (const Side side : both_sides) {
            weak |= weak_round(board, board.stones(side) & mortal, region, most);
        }
        region |= weak | board.liberties(weak);
        if (fits(region) && (region - regions.back()).meets(board.empty_points())) {
            regions.push_back(region);
        }
    }
    return regions;
}

} // namespace tlg
