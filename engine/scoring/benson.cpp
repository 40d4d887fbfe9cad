#include "scoring/benson.hpp"

#include <algorithm>
#include <vector>

namespace tlg {

Bitboard unconditionally_alive(const Board& board, Side side) {
    Bitboard alive = board.stones(side);
    const Bitboard empty = board.empty_points();

    // A region can be an eye only if the opponent has no room in it: each empty point touches our stones.
    std::vector<Bitboard> eyes;
    for_each_region(board.geometry().points() - alive, [&](const Bitboard& region) {
        if ((region & empty).any() && ((region & empty) - alive.adjacent()).none()) {
            eyes.push_back(region);
        }
    });

    for (Bitboard lost = alive; lost.any();) {
        lost = {};
        for_each_region(alive, [&](const Bitboard& group) {
            const Bitboard reach = group.adjacent();
            if (std::ranges::count_if(eyes, [&](const Bitboard& eye) { return ((eye & empty) - reach).none(); }) < 2) {
                lost |= group;
            }
        });
        alive -= lost;
        std::erase_if(eyes, [&](const Bitboard& eye) { return (eye & lost.adjacent()).any(); });
    }
    return alive;
}

} // namespace tlg
