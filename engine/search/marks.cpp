#include "search/marks.hpp"

#include "playout/light_playout.hpp"
#include "playout/tactics.hpp"
#include "playout/uniform.hpp"
#include "scoring/benson.hpp"
#include "scoring/score.hpp"

#include <cmath>

namespace tlg {
namespace {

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

/// Who ends up with each point, and the empty points that neither side can fill.
struct Fate {
    Ownership ownership;
    Bitboard shared;
};

Fate fate_by_reading(Analyser& analyser, const Board& board, Side to_play, const std::stop_token& stop) {
    constexpr float benefit_of_the_move = 0.1F;
    Fate fate{{}, board.empty_points()};
    for (const Side first : both_sides) {
        const Score end = finish_game(analyser, board, first, stop);
        const float weight = 0.5F + (first == to_play ? benefit_of_the_move : -benefit_of_the_move);
        for (const Side side : both_sides) {
            for (const Point point : end.stones[side] | end.territory[side]) {
                fate.ownership.add(point, for_side(side, weight));
                fate.shared.erase(point);
            }
        }
    }
    return fate;
}

/// A `cautious` side never puts its own stones in atari.
Fate fate_by_playouts(const Board& board, int playouts, BySide<bool> cautious, const std::stop_token& stop) {
    const BySide<PlayoutBoard> starts{{PlayoutBoard{board, Side::yin}, PlayoutBoard{board, Side::yang}}};
    Random random{board.hash()};
    Fate fate;
    ByCell<int> neutral{};
    std::vector<Cell> moves;
    for (int playout = 0; playout < playouts && !stop.stop_requested(); ++playout) {
        PlayoutBoard fast = starts[playout % 2 == 0 ? Side::yin : Side::yang];
        moves.clear();
        play_out(fast, moves, [&] { return light_move(fast, random, cautious[fast.to_play()]); });
        for (const Point point : board.geometry().points()) {
            const int owner = fast.owner_of(cell_of(point));
            fate.ownership.add(point, static_cast<float>(owner) / static_cast<float>(playouts));
            if (owner == 0 && 2 * ++neutral[cell_of(point)] > playouts && !board.at(point)) {
                fate.shared.insert(point);
            }
        }
    }
    return fate;
}

/// Three stones in a corner that can become a bent four, inside a group with no other liberty. It looks like a seki,
/// but they can wait until no ko threat is left and then kill. Returns the groups that die so, with all inside them.
Bitboard dead_by_bent_four(const Board& board, Side killer) {
    const int last = board.geometry().size - 1;
    Bitboard doomed;
    for (const Point corner :
         {Point{0, 0, Floor::wood}, {0, last, Floor::wood}, {last, 0, Floor::wood}, {last, last, Floor::wood}}) {
        const Bitboard three = flood(Bitboard{corner}, board.stones(killer));
        const Bitboard liberties = board.liberties(three);
        const Bitboard bend = Bitboard{corner}.adjacent() & board.geometry().points();
        const Bitboard round = flood((three | liberties).adjacent(), board.stones(opponent(killer)));
        bool on_the_edge = true;
        for (const Point point : three | liberties) {
            on_the_edge = on_the_edge && (point.column() == corner.column() || point.row() == corner.row());
        }
        const bool enclosed = ((three | liberties).adjacent() & board.geometry().points()) - round - three == liberties;
        if (three.count() == 3 && liberties.count() == 2 && on_the_edge && (bend - three - liberties).none() &&
            enclosed && board.liberties(round) == liberties) {
            doomed |= round | three | liberties;
        }
    }
    return doomed;
}

/// On one floor, reading alone marks worse than playouts do, so there they have the larger say. A stand-off is left to
/// reading, since playouts give up small groups as one must to kill.
Fate with_playouts(Fate read, const Board& board, const std::stop_token& stop) {
    constexpr float say_of_reading = 0.2F;
    const Fate played = fate_by_playouts(board, 1000, {}, stop);
    const Fate stand_off = fate_by_playouts(board, 200, {{true, true}}, stop);
    const Bitboard standing = life_and_death(board, stand_off.ownership, stand_off.shared).seki;
    for (const Point point : board.geometry().points() - standing - stand_off.shared) {
        const float by_playouts = played.ownership.of(Side::yin, point);
        read.ownership.set(point, std::lerp(by_playouts, read.ownership.of(Side::yin, point), say_of_reading));
    }
    read.shared = read.shared & stand_off.shared;
    for (const Side killer : both_sides) {
        for (const Point point : dead_by_bent_four(board, killer)) {
            read.ownership.set(point, for_side(killer, 1.F));
            read.shared.erase(point);
        }
    }
    return read;
}

} // namespace

Judgement judge_finished(Analyser& analyser, const Board& board, Side to_play, const std::stop_token& stop) {
    Fate fate = fate_by_reading(analyser, board, to_play, stop);
    if (board.geometry().floors == 1) {
        fate = with_playouts(fate, board, stop);
    }
    for (const Side side : both_sides) {
        for (const Point point : unconditionally_alive(board, side)) {
            fate.ownership.set(point, for_side(side, 1.F));
        }
    }
    return life_and_death(board, fate.ownership, fate.shared);
}

} // namespace tlg
