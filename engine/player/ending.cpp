#include "player/ending.hpp"

#include "player/ataris.hpp"
#include "playout/tactics.hpp"
#include "scoring/score.hpp"
#include "search/marks.hpp"

namespace tlg {
namespace {

/// With more than this share of the board in doubt, a game is plainly not over.
constexpr double widest_doubt = 0.125;
constexpr Budget look_at_a_rescue{.playouts = 16};

/// The ways out of atari for all the stones of the side to play that `marks` count as alive.
Bitboard ways_out_for_the_living(const Situation& situation, const Judgement& marks) {
    const Board& board = situation.board();
    Bitboard ways;
    for_each_region((board.in_atari() & board.stones(situation.side)) - marks.dead,
                    [&](const Bitboard& group) { ways |= ways_out(situation.game, situation.side, group); });
    return ways;
}

/// On the smallest boards the marks can see after a few stones that one side will live nowhere. A person cannot, so
/// the game goes on until that side passes or half of the board is full.
bool is_decided_too_early(const Situation& situation, const Judgement& marks) {
    constexpr int points_of_a_quick_game = 98;
    const Board& board = situation.board();
    const int points = board.geometry().points().count();
    const auto fights_on = [&](Side side) {
        return board.stones(side).any() && (board.stones(side) - marks.dead).none() &&
               situation.game.position().move != Move{side, std::nullopt};
    };
    return points <= points_of_a_quick_game && 2 * board.stones().count() < points &&
           std::ranges::any_of(both_sides, fights_on);
}

} // namespace

Bitboard playable_open_points(const Situation& situation, const Judgement& judgement, bool cleanup) {
    const PlayoutBoard board = situation.playout_board();
    const Bitboard to_capture =
        cleanup ? judgement.around_dead(situation.board(), opponent(situation.side)) : Bitboard{};
    Bitboard open;
    for (const Point point : judgement.open | to_capture) {
        const Cell cell = cell_of(point);
        if (worth_trying(board, cell) &&
            self_atari_size(board, cell) <= (to_capture.contains(point) ? largest_dead_shape : 0) &&
            situation.game.check({situation.side, point})) {
            open.insert(point);
        }
    }
    return open;
}

Bitboard left_to_play(Analyser& analyser, const Situation& situation, const std::stop_token& stop, bool cleanup,
                      double seconds) {
    const Board& board = situation.board();
    const Judgement glance = life_and_death(board, analyser.run(situation, {.playouts = 0}).ownership);
    const Bitboard open = playable_open_points(situation, glance, cleanup);
    const Score count = count_area(board, cleanup ? Bitboard{} : glance.dead);
    const Bitboard uncounted = open - count.territory[Side::yin] - count.territory[Side::yang];
    if (uncounted.any() || open.count() > widest_doubt * board.geometry().points().count()) {
        return open;
    }
    if (const Bitboard saving = rescues(analyser, situation, 1, look_at_a_rescue, stop); saving.any()) {
        return saving;
    }
    Judgement marks = judge_finished(analyser, board, opponent(situation.side), stop, seconds);
    if (is_decided_too_early(situation, marks)) {
        marks.open = board.geometry().points() - board.stones();
    }
    return stop.stop_requested()
               ? open
               : playable_open_points(situation, marks, cleanup) | ways_out_for_the_living(situation, marks);
}

Point best_among(const Analysis& analysis, const Bitboard& points) {
    for (const Candidate& move : analysis.candidates) {
        if (move.point && points.contains(*move.point)) {
            return *move.point;
        }
    }
    return *points.begin();
}

} // namespace tlg
