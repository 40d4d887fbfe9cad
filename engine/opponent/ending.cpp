#include "opponent/ending.hpp"

#include "opponent/ataris.hpp"
#include "playout/tactics.hpp"
#include "status/count.hpp"
#include "status/fights.hpp"
#include "status/proofs.hpp"

namespace tlg {
namespace {

/// With more than this share of the board in doubt, a game is plainly not over.
constexpr double widest_doubt = 0.125;
constexpr Budget look_at_a_rescue{.playouts = 16};

constexpr std::int64_t reading_for_a_check = 20'000;

/// The empty points on which the dead stones of `side` would be captured.
Bitboard around_dead(const Board& board, const Judgement& judgement, Side side) {
    const Bitboard liberties = board.liberties(judgement.dead & board.stones(side));
    // A group that is itself short of liberties has to connect before it can take one.
    const Bitboard short_of_them = board.with_liberties(2) & board.stones(opponent(side));
    return liberties | board.liberties(flood(liberties.adjacent(), short_of_them));
}

/// The ways out of atari for all the stones of the side to play that `marks` count as alive.
Bitboard ways_out_for_the_living(const Situation& situation, const Judgement& marks) {
    const Board& board = situation.board();
    Bitboard ways;
    for_each_region((board.in_atari() & board.stones(situation.side)) - marks.dead,
                    [&](const Bitboard& group) { ways |= ways_out(situation.position, situation.side, group); });
    return ways;
}

} // namespace

bool is_decided_too_early(const Situation& situation, const Judgement& marks) {
    constexpr int points_of_a_quick_game = 98;
    const Board& board = situation.board();
    const int points = board.geometry().points().count();
    const auto fights_on = [&](Side side) {
        return board.stones(side).any() && (board.stones(side) - marks.dead).none() &&
               situation.position.now().move != Move{side, std::nullopt};
    };
    return points <= points_of_a_quick_game && 2 * board.stones().count() < points &&
           std::ranges::any_of(both_sides, fights_on);
}

Bitboard playable_open_points(const Situation& situation, const Judgement& judgement, bool cleanup) {
    const PlayoutBoard board = situation.playout_board();
    const Bitboard to_capture =
        cleanup ? around_dead(situation.board(), judgement, opponent(situation.side)) : Bitboard{};
    Bitboard open;
    for (const Point point : judgement.open | to_capture) {
        const Cell cell = cell_of(point);
        if (worth_trying(board, cell) &&
            self_atari_size(board, cell) <= (to_capture.contains(point) ? largest_dead_shape : 0) &&
            situation.position.check({situation.side, point})) {
            open.insert(point);
        }
    }
    return open;
}

std::optional<Point> decisive_move(const Situation& situation, const Judgement& judgement, int worth_elsewhere,
                                   std::optional<Point> intended) {
    constexpr int worth_a_sacrifice = 6;
    const Side side = situation.side;
    for (const OpenFight& fight : open_fights(situation.board(), judgement)) {
        const int gain = fight.stake() - worth_elsewhere;
        if (gain < (fight.decides_the_game(situation.komi) ? 0 : worth_a_sacrifice)) {
            continue;
        }
        worth_elsewhere = std::max(worth_elsewhere, fight.stake() / 2);
        if (fight.deciding_move[side]) {
            const auto next = fight_over(situation.position, fight.decided[side], side).after(intended);
            const bool works = intended && next && Solver{reading_for_a_check}.read(*next, side).winner == side;
            return works ? intended : fight.deciding_move[side];
        }
    }
    return std::nullopt;
}

std::optional<Point> capturing_move(const Situation& situation, const Judgement& judgement, const Bitboard& among) {
    for (const GroupStatus& group : judgement.groups) {
        if (group.side != situation.side && group.status == Status::dead && group.proved && among.meets(group.stones)) {
            const Reading reading =
                Solver{full_reading}.read(fight_over(situation.position, group.stones, situation.side), situation.side);
            if (reading.winner == situation.side && !reading.line.empty()) {
                return reading.line.front();
            }
        }
    }
    return std::nullopt;
}

Bitboard disputable_kills(const Situation& situation, const Judgement& judgement, const Judgement& by_eye) {
    const Board& board = situation.board();
    const PlayoutBoard fast = situation.playout_board();
    const auto wins_with = [&](const Bitboard& dead) {
        return for_side(situation.side, count_area(board, dead, situation.komi).yin_lead()) > 0;
    };
    Bitboard stones;
    for_each_region(judgement.dead & board.stones(opponent(situation.side)), [&](const Bitboard& group) {
        bool stand_off = true;
        for (const Point liberty : board.liberties(group)) {
            stand_off = stand_off && self_atari_size(fast, cell_of(liberty)) > 0;
        }
        stones |= stand_off || !by_eye.dead.meets(group) ? group : Bitboard{};
    });
    return wins_with(judgement.dead) && !wins_with(judgement.dead - stones) ? stones : Bitboard{};
}

Bitboard left_to_play(Analyser& analyser, const Situation& situation, const std::stop_token& stop, bool cleanup) {
    const Board& board = situation.board();
    const Judgement glance = judge_by_eye(board, {analyser.run(situation, {.playouts = 0}).ownership});
    const Bitboard open = playable_open_points(situation, glance, cleanup);
    const Score count = count_area(board, cleanup ? Bitboard{} : glance.dead);
    const Bitboard uncounted = open - count.territory[Side::yin] - count.territory[Side::yang];
    if (uncounted.any() || open.count() > widest_doubt * board.geometry().points().count()) {
        return open;
    }
    if (const Bitboard saving = rescues(analyser, situation, 1, look_at_a_rescue, stop); saving.any()) {
        return saving;
    }
    Judgement marks = judge_ending(analyser, {situation.position, opponent(situation.side), situation.komi}, stop);
    if (const auto move = decisive_move(situation, marks)) {
        return Bitboard{*move};
    }
    if (const auto move = cleanup ? capturing_move(situation, marks, marks.dead) : std::nullopt) {
        return Bitboard{*move};
    }
    marks.open |= thinly_held(board, marks);
    if (is_decided_too_early(situation, marks)) {
        marks.open = board.geometry().points() - board.stones();
    }
    return stop.stop_requested()
               ? open
               : playable_open_points(situation, marks, cleanup) | ways_out_for_the_living(situation, marks);
}

} // namespace tlg
