#include "tsumego/small_board.hpp"

#include <cassert>

namespace tlg::tsumego {

SmallBoard::SmallBoard(const Board& board, Side first)
    : all{board.geometry().points()},
      stones{Points{board.stones(Side::yin)}, Points{board.stones(Side::yang)}},
      to_play{first} {
    assert(board.geometry().size <= largest_size);
}

Points SmallBoard::short_of_liberties(Side side, Points seeds, int most) const {
    Points weak;
    for_each_part(seeds, stones[side], [&](Points group) {
        if (liberties(group).count() <= most) {
            weak |= group;
        }
    });
    return weak;
}

Points SmallBoard::alive(Side side) const {
    const Points vacant = empty();
    const Points rest = all - stones[side];
    // A region with an empty point that our stones do not touch gives the opponent room, and is no eye.
    Points eyes = rest - flood(vacant - stones[side].grown(), rest);
    Points living = stones[side];
    for (Points lost = living; lost.any();) {
        lost = {};
        for_each_part(living, living, [&](Points group) {
            const Points reach = group.grown();
            int count = 0;
            for_each_part(reach & vacant, eyes, [&](Points eye) { count += ((eye & vacant) - reach).none() ? 1 : 0; });
            lost |= count < 2 ? group : Points{};
        });
        living -= lost;
        eyes -= flood(lost.grown(), eyes);
    }
    return living;
}

std::optional<SmallBoard> SmallBoard::after(Points move) const {
    SmallBoard next = after_pass();
    if (move.none()) {
        return next;
    }
    if (!move.meets(empty() - ko)) {
        return std::nullopt;
    }
    Points& ours = next.stones[to_play];
    Points& theirs = next.stones[next.to_play];
    ours |= move;

    // Only stones with no liberty of their own need following. A run of them lives if it touches one that has.
    const Points breathing = theirs & next.empty().grown();
    const Points suspects = flood(move.grown(), theirs - breathing);
    const Points captured = suspects - flood(breathing.grown(), suspects);
    theirs -= captured;

    const Points room = next.liberties(move);
    if (room.none() && next.liberties(flood(move, ours)).none()) {
        return std::nullopt;
    }
    if (captured.single() && room == captured && (move.grown() & ours) == move) {
        next.ko = captured;
    }
    return next;
}

SmallBoard SmallBoard::after_pass() const {
    SmallBoard next = *this;
    next.ko = {};
    next.to_play = opponent(to_play);
    return next;
}

} // namespace tlg::tsumego
