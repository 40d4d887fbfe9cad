#include "search/judge.hpp"

#include "scoring/benson.hpp"
#include "search/playout.hpp"

namespace tlg {
namespace {

/// The ownership from which a point counts as one side's.
constexpr float settled = 0.6F;

float mean_for(Side side, const Bitboard& points, const Ownership& ownership) {
    float total = 0;
    for (const Point point : points) {
        total += ownership.of(side, point);
    }
    return total / static_cast<float>(points.count());
}

} // namespace

Bitboard Judgement::around_dead(const Board& board, Side side) const {
    const Bitboard stones = dead & board.stones(side);
    const Bitboard liberties = board.liberties(stones);
    // A group that is itself short of liberties has to connect before it can take one.
    const Bitboard short_of_them = board.with_liberties(2) & board.stones(opponent(side));
    return liberties | board.liberties(flood(liberties.adjacent(), short_of_them));
}

Judgement judge(const Board& board, const Ownership& ownership) {
    Judgement judgement;
    const Bitboard empty = board.empty_points();
    BySide<Bitboard> held;
    for (const Point point : empty) {
        if (ownership.shared(point) > 0.5F) {
            judgement.shared.insert(point);
        } else if (const float yin = ownership.of(Side::yin, point); std::abs(yin) > settled) {
            held[yin > 0 ? Side::yin : Side::yang].insert(point);
        }
    }

    Bitboard doubtful;
    for (const Side side : both_sides) {
        for_each_region(board.stones(side), [&](const Bitboard& group) {
            const float safety = mean_for(side, group, ownership);
            const bool dead = safety < 0;
            judgement.dead |= dead ? group : Bitboard{};
            held[dead ? opponent(side) : side] |= group;
            doubtful |= std::abs(safety) < settled ? group : Bitboard{};
        });
    }

    const Bitboard alive = board.stones() - judgement.dead;
    judgement.seki = flood(judgement.shared.adjacent(), alive & board.stones(Side::yin)) |
                     flood(judgement.shared.adjacent(), alive & board.stones(Side::yang));
    const Bitboard borders =
        (held[Side::yin] & held[Side::yang].adjacent()) | (held[Side::yang] & held[Side::yin].adjacent());
    const Bitboard unclaimed = empty - held[Side::yin] - held[Side::yang];
    // Where a dead stone touches the other area, it has to be captured before the border is there.
    const Bitboard in_the_way = flood(borders, judgement.dead);
    judgement.open = ((unclaimed | borders | (doubtful | in_the_way).adjacent()) & empty) - judgement.shared;
    return judgement;
}

Judgement judge_finished(const Board& board, const std::stop_token& stop) {
    const auto played_out = [&](int playouts, BySide<bool> cautious) {
        Playout playout{&Weights::built_in(board.geometry().floors), Random{board.hash()}, cautious};
        Ownership ownership;
        for (const Side first : both_sides) {
            ownership.add(playout.survey(PlayoutBoard{board, first}, playouts / 2, stop));
        }
        return judge(board, ownership);
    };
    Judgement judgement = played_out(1500, {});

    // Playouts give up small groups, as one must to kill. A group that dies only by its own hand is in seki.
    Bitboard reprieved;
    for (const Side side : both_sides) {
        judgement.dead -= unconditionally_alive(board, side);
        if (const Bitboard accused = judgement.dead & board.stones(side); accused.any()) {
            reprieved |= accused - played_out(400, {{side == Side::yin, side == Side::yang}}).dead;
        }
    }
    if (reprieved.any()) {
        const Judgement stand_off = played_out(400, {{true, true}});
        const Bitboard seki = flood(reprieved, stand_off.seki | stand_off.shared);
        judgement.dead -= reprieved & seki;
        judgement.seki |= (seki & board.stones()) - judgement.dead;
        judgement.shared |= seki & stand_off.shared;
        judgement.open -= seki.adjacent() - stand_off.open;
    }
    return judgement;
}

} // namespace tlg
