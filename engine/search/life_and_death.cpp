#include "search/life_and_death.hpp"

#include "playout/tactics.hpp"
#include "scoring/benson.hpp"
#include "scoring/score.hpp"

#include <cmath>

namespace tlg {
namespace {

/// The ownership from which a point counts as one side's.
constexpr float settled = 0.6F;

/// Plays a finished game on until only eyes and the liberties of a seki are left.
class PlayOut {
public:
    /// The `cherished` stones are never put in atari by their own side.
    PlayOut(const Board& board, Side first, const Bitboard& cherished)
        : situation_{Game{board.geometry()}, first}, cherished_{cherished} {
        const Setup stones{
            .added = {{board.stones(Side::yin), board.stones(Side::yang)}}, .cleared = {}, .to_play = {}};
        situation_.game.replay(stones, std::nullopt);
    }

    Score run(Analyser& analyser, const std::stop_token& stop) {
        while (!situation_.played_out() && !stop.stop_requested()) {
            Analysis analysis = analyser.run(situation_, {.playouts = 0});
            if (const int visits = visits_for(analysis); visits > 0) {
                situation_.komi = analysis.ownership.area_lead(); // In an even game both sides play for every point.
                analysis = analyser.run(situation_, {.playouts = visits, .thrifty = true}, stop);
            }
            const auto point = sane_move(analysis);
            given_up_[situation_.side] |= given_up_by(point);
            situation_.play(point);
        }
        return count_area(situation_.board());
    }

    /// The stones that a side put in atari itself.
    const Bitboard& given_up(Side side) const { return given_up_[side]; }

private:
    /// The group that a move leaves in atari, unless it captures.
    Bitboard given_up_by(std::optional<Point> point) const {
        Board after = situation_.board();
        if (!point || after.place(situation_.side, *point)[opponent(situation_.side)].any()) {
            return {};
        }
        const Bitboard group = after.group_at(*point);
        return after.liberties(group).count() == 1 ? group : Bitboard{};
    }

    /// The best move that gives up no more stones than can kill.
    std::optional<Point> sane_move(const Analysis& analysis) const {
        const auto sane = std::ranges::find_if(analysis.candidates, [&](const Candidate& move) {
            const Bitboard stones = given_up_by(move.point);
            return stones.count() <= int{largest_dead_shape} && (stones & cherished_).none();
        });
        return sane == analysis.candidates.end() ? std::nullopt : sane->point;
    }

    /// None, while every stone's fate looks sure.
    int visits_for(const Analysis& glance) const {
        constexpr float sure = 0.85F;
        // A visit costs in proportion to the points. Passes and sacrifices are few and decide sekis, so they get more.
        const int usual = std::clamp(4000 / situation_.board().geometry().points().count(), 8, 48);
        if (const auto point = sane_move(glance); !point || given_up_by(point).count() > 1) {
            return 4 * usual;
        }
        for (const Point stone : situation_.board().stones()) {
            if (std::abs(glance.ownership.of(Side::yin, stone)) < sure) {
                return usual;
            }
        }
        return 0;
    }

    Situation situation_;
    Bitboard cherished_;
    BySide<Bitboard> given_up_;
};

/// To give up stones for nothing is how a seki is lost, so a game in which that happened is played again without it.
Score finish_game(Analyser& analyser, const Board& board, Side first, const std::stop_token& stop) {
    PlayOut freely{board, first, {}};
    const Score end = freely.run(analyser, stop);
    Bitboard wasted;
    for (const Side side : both_sides) {
        wasted |= (freely.given_up(side) & board.stones(side)) - end.stones[side] - end.territory[side];
    }
    return wasted.none() ? end : PlayOut{board, first, wasted}.run(analyser, stop);
}

} // namespace

Bitboard Judgement::around_dead(const Board& board, Side side) const {
    const Bitboard stones = dead & board.stones(side);
    const Bitboard liberties = board.liberties(stones);
    // A group that is itself short of liberties has to connect before it can take one.
    const Bitboard short_of_them = board.with_liberties(2) & board.stones(opponent(side));
    return liberties | board.liberties(flood(liberties.adjacent(), short_of_them));
}

Judgement life_and_death(const Board& board, const Ownership& ownership, const Bitboard& shared) {
    Judgement judgement{.dead = {}, .unsettled = {}, .seki = {}, .shared = shared, .open = {}};
    const Bitboard empty = board.empty_points();
    BySide<Bitboard> held;
    for (const Point point : empty - shared) {
        if (const float yin = ownership.of(Side::yin, point); std::abs(yin) > settled) {
            held[yin > 0 ? Side::yin : Side::yang].insert(point);
        }
    }

    for (const Side side : both_sides) {
        for_each_region(board.stones(side), [&](const Bitboard& group) {
            const float safety = ownership.of(side, group);
            const bool dead = safety < 0;
            judgement.dead |= dead ? group : Bitboard{};
            held[dead ? opponent(side) : side] |= group;
            judgement.unsettled |= std::abs(safety) < settled ? group : Bitboard{};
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
    judgement.open = ((unclaimed | borders | (judgement.unsettled | in_the_way).adjacent()) & empty) - judgement.shared;
    return judgement;
}

Judgement judge_finished(Analyser& analyser, const Board& board, Side to_play, const std::stop_token& stop) {
    constexpr float benefit_of_the_move = 0.1F;
    Ownership ownership;
    Bitboard shared = board.empty_points();
    for (const Side first : both_sides) {
        const Score end = finish_game(analyser, board, first, stop);
        const float weight = 0.5F + (first == to_play ? benefit_of_the_move : -benefit_of_the_move);
        for (const Side side : both_sides) {
            for (const Point point : end.stones[side] | end.territory[side]) {
                ownership.set(point, ownership.of(Side::yin, point) + for_side(side, weight));
                shared.erase(point);
            }
        }
    }
    for (const Side side : both_sides) {
        for (const Point point : unconditionally_alive(board, side)) {
            ownership.set(point, for_side(side, 1.F));
        }
    }
    return life_and_death(board, ownership, shared);
}

} // namespace tlg
