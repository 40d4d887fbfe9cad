#include "player/loose_ends.hpp"

namespace tlg {

LooseEnds loose_ends_of(const Board& board, const Score& score, const Judgement& judgement) {
    constexpr int largest_neutral_area = 6;
    const Bitboard nobodys =
        board.empty_points() - score.territory[Side::yin] - score.territory[Side::yang] - judgement.shared;
    LooseEnds ends{.points = nobodys & judgement.open};
    Bitboard leaks;
    for_each_region(nobodys, [&](const Bitboard& region) {
        if (const Bitboard open = region & judgement.open; open.any()) {
            ends.uncounted += region.count();
            leaks |= open != region || region.count() > largest_neutral_area ? open : Bitboard{};
        }
    });
    if (leaks.any()) {
        return {LooseEnds::Kind::open_border, leaks, ends.uncounted};
    }
    if (const Bitboard in_atari = judgement.unsettled & board.in_atari(); in_atari.any()) {
        return {LooseEnds::Kind::open_fight, board.liberties(in_atari)};
    }
    return ends;
}

void fill_neutral_points(Play& play, const Bitboard& neutral) {
    const Bitboard dead = play.dead();
    const auto quiet_move = [&](Side side) -> std::optional<Point> {
        const Bitboard harmless = dead | play.board().in_atari();
        for (const Point point : neutral& play.game().legal_points(side)) {
            Board after = play.board();
            if (after.place(side, point)[opponent(side)].none() && (after.in_atari() - harmless).none() &&
                (after.group_at(point) & dead).none()) {
                return point;
            }
        }
        return std::nullopt;
    };

    play.play_on();
    while (play.phase() == Phase::playing) {
        play.play({play.to_play(), quiet_move(play.to_play())});
    }
    play.propose_dead(dead);
}

} // namespace tlg
