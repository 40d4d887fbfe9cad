#include "search/marks.hpp"

#include "core/stopwatch.hpp"
#include "playout/light_playout.hpp"
#include "playout/uniform.hpp"
#include "search/playing_out.hpp"
#include "search/search.hpp"
#include "solver/benson.hpp"

#include <cmath>

namespace tlg {
namespace {

/// Who ends up with each point, and the empty points that neither side can fill.
struct Fate {
    Ownership ownership;
    Bitboard shared;
};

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

/// The stones that come to one fate in `end`, and to the other in light playouts, whether those are cautious or not.
Bitboard disputed_stones(const Board& board, const Score& end, const std::stop_token& stop) {
    Bitboard dead;
    for (const Side side : both_sides) {
        dead |= board.stones(side) & end.held_by(opponent(side));
    }
    const auto disputed_by = [&](bool cautious) {
        const Fate played = fate_by_playouts(board, 200, {{cautious, cautious}}, stop);
        return dead ^ life_and_death(board, played.ownership).dead;
    };
    const Bitboard disputed = disputed_by(false);
    return disputed.any() ? disputed & disputed_by(true) : disputed;
}

Fate fate_by_reading(Analyser& analyser, const Board& board, Side to_play, double seconds,
                     const std::stop_token& stop) {
    constexpr float benefit_of_the_move = 0.1F;
    const Stopwatch stopwatch;
    BySide<Score> ends;
    for (const Side first : both_sides) {
        ends[first] = finish_game(analyser, board, first, {}, stop);
    }
    // The network and the playouts each misjudge a race now and then, and more often than not a different one.
    if (is_ruled_by_races(board) && stopwatch.seconds() < seconds) {
        if (const Bitboard disputed = disputed_stones(board, ends[to_play], stop); disputed.any()) {
            ends[to_play] = finish_game(analyser, board, to_play, {disputed, seconds - stopwatch.seconds()}, stop);
        }
    }

    Fate fate{{}, board.empty_points()};
    for (const Side first : both_sides) {
        const float weight = 0.5F + (first == to_play ? benefit_of_the_move : -benefit_of_the_move);
        for (const Side side : both_sides) {
            for (const Point point : ends[first].held_by(side)) {
                fate.ownership.add(point, for_side(side, weight));
                fate.shared.erase(point);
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

Judgement judge_finished(Analyser& analyser, const Board& board, Side to_play, const std::stop_token& stop,
                         double seconds) {
    Fate fate = fate_by_reading(analyser, board, to_play, seconds, stop);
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
