#include "search/playing_out.hpp"

#include "core/stopwatch.hpp"
#include "playout/tactics.hpp"

#include <cmath>

namespace tlg {
namespace {

bool is_sure(const Ownership& ownership, const Bitboard& stones, float enough) {
    float least = 1;
    for (const Point stone : stones) {
        least = std::min(least, std::abs(ownership.of(Side::yin, stone)));
    }
    return least >= enough;
}

class PlayOut {
public:
    /// The `cherished` stones are never put in atari by their own side.
    PlayOut(const Board& board, Side first, const Bitboard& cherished)
        : situation_{Game{board.geometry()}, first}, cherished_{cherished} {
        const Setup stones{
            .added = {{board.stones(Side::yin), board.stones(Side::yang)}}, .cleared = {}, .to_play = {}};
        situation_.game.replay(stones, std::nullopt);
    }

    /// Plays with deep reading until the stones are captured or their fate is plain.
    void settle(Analyser& analyser, Dispute dispute, const std::stop_token& stop) {
        constexpr int visits = 1000;
        constexpr float plain = 0.95F;
        const int most_moves_read = 4000 / situation_.board().geometry().points().count();
        const Stopwatch stopwatch;
        std::optional<Ownership> outlook;
        for (int move = 0; move < most_moves_read && !situation_.played_out() && !stop.stop_requested(); ++move) {
            const double seconds = dispute.seconds - stopwatch.seconds();
            dispute.stones = dispute.stones & situation_.board().stones();
            if (seconds <= 0 || dispute.stones.none() || (outlook && is_sure(*outlook, dispute.stones, plain))) {
                break;
            }
            even_out(outlook ? *outlook : analyser.run(situation_, {.playouts = 0}).ownership);
            const Analysis analysis =
                analyser.run(situation_, {.playouts = visits, .seconds = seconds, .thrifty = true}, stop);
            outlook = analysis.ownership;
            play_best(analysis);
        }
    }

    Score finish(Analyser& analyser, const std::stop_token& stop) {
        while (!situation_.played_out() && !stop.stop_requested()) {
            Analysis analysis = analyser.run(situation_, {.playouts = 0});
            if (const int visits = visits_for(analysis); visits > 0) {
                even_out(analysis.ownership);
                analysis = analyser.run(situation_, {.playouts = visits, .thrifty = true}, stop);
            }
            play_best(analysis);
        }
        return count_area(situation_.board());
    }

    /// The stones that a side put in atari itself.
    const Bitboard& given_up(Side side) const { return given_up_[side]; }

private:
    /// In an even game both sides play for every point.
    void even_out(const Ownership& outlook) { situation_.komi = outlook.area_lead(); }

    void play_best(const Analysis& analysis) {
        const auto point = sane_move(analysis);
        given_up_[situation_.side] |= given_up_by(point);
        situation_.play(point);
    }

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
        return is_sure(glance.ownership, situation_.board().stones(), sure) ? 0 : usual;
    }

    Situation situation_;
    Bitboard cherished_;
    BySide<Bitboard> given_up_;
};

} // namespace

Score finish_game(Analyser& analyser, const Board& board, Side first, const Dispute& dispute,
                  const std::stop_token& stop) {
    const Stopwatch stopwatch;
    const auto play = [&](PlayOut& game) {
        game.settle(analyser, {dispute.stones, dispute.seconds - stopwatch.seconds()}, stop);
        return game.finish(analyser, stop);
    };
    PlayOut freely{board, first, {}};
    const Score end = play(freely);

    // To give up stones for nothing is how a seki is lost, so a game in which that happened is played again without it.
    Bitboard wasted;
    for (const Side side : both_sides) {
        wasted |= (freely.given_up(side) & board.stones(side)) - end.held_by(side);
    }
    PlayOut carefully{board, first, wasted};
    return wasted.none() ? end : play(carefully);
}

} // namespace tlg
