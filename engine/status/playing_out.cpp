#include "status/playing_out.hpp"

#include "playout/light_playout.hpp"
#include "playout/tactics.hpp"
#include "playout/uniform.hpp"
#include "search/visits.hpp"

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
    PlayOut(const Board& board, Side first, const Bitboard& cherished, int care)
        : situation_{Position{board.geometry()}, first}, cherished_{cherished}, care_{care} {
        const Setup stones{
            .added = {{board.stones(Side::yin), board.stones(Side::yang)}}, .cleared = {}, .to_play = {}};
        situation_.position.replay(stones, std::nullopt);
    }

    Score finish(Analyser& analyser, const std::stop_token& stop) {
        while (!situation_.played_out() && !stop.stop_requested()) {
            Analysis analysis = analyser.run(situation_, {.playouts = 0});
            if (const int visits = care_ * visits_for(analysis); visits > 0) {
                even_out(analysis.ownership);
                analysis = analyser.run(situation_, {.playouts = visits, .stop_when_decided = true}, stop);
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
        // Passes and sacrifices are few and decide sekis, so they get more.
        const int usual = Visits{.times_points = 4000, .fewest = 8, .most = 48}.on(situation_.board().geometry());
        if (const auto point = sane_move(glance); !point || given_up_by(point).count() > 1) {
            return 4 * usual;
        }
        return is_sure(glance.ownership, situation_.board().stones(), sure) ? 0 : usual;
    }

    Situation situation_;
    Bitboard cherished_;
    int care_;
    BySide<Bitboard> given_up_;
};

} // namespace

Score finish_game(Analyser& analyser, const Board& board, Side first, const std::stop_token& stop, int care) {
    PlayOut freely{board, first, {}, care};
    const Score end = freely.finish(analyser, stop);

    // To give up stones for nothing is how a seki is lost, so a game in which that happened is played again without it.
    Bitboard wasted;
    for (const Side side : both_sides) {
        wasted |= (freely.given_up(side) & board.stones(side)) - end.held_by(side);
    }
    return wasted.none() ? end : PlayOut{board, first, wasted, care}.finish(analyser, stop);
}

Outlook outlook_by_playouts(const Board& board, int playouts, bool cautious, const std::stop_token& stop) {
    const BySide<PlayoutBoard> starts{{PlayoutBoard{board, Side::yin}, PlayoutBoard{board, Side::yang}}};
    Random random{board.hash()};
    Outlook outlook;
    ByCell<int> neutral{};
    std::vector<Cell> moves;
    for (int playout = 0; playout < playouts && !stop.stop_requested(); ++playout) {
        PlayoutBoard fast = starts[playout % 2 == 0 ? Side::yin : Side::yang];
        moves.clear();
        play_out(fast, moves, [&] { return light_move(fast, random, cautious); });
        for (const Point point : board.geometry().points()) {
            const int owner = fast.owner_of(cell_of(point));
            outlook.ownership.add(point, static_cast<float>(owner) / static_cast<float>(playouts));
            if (owner == 0 && 2 * ++neutral[cell_of(point)] > playouts && !board.at(point)) {
                outlook.shared.insert(point);
            }
        }
    }
    return outlook;
}

} // namespace tlg
