#include "player/player.hpp"

#include "playout/tactics.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

/// Fewer playouts than this cannot tell a small chance from none.
constexpr int shallow = 50;
/// Leads that differ by less than this are as good as the same.
constexpr double negligible = 0.6;

/// Lost, by more than a slip could mend, and late enough that a handicap or a few playouts do not explain it.
bool hopeless(const Situation& situation, const Analysis& analysis) {
    const Board& board = situation.board();
    const Geometry geometry = board.geometry();
    const double behind = -for_side(situation.side, analysis.best().yin_lead);
    const int points = geometry.points().count();
    if (analysis.playouts < shallow) {
        return behind > 0.5 * points && 3 * board.stones().count() > 2 * points;
    }
    return analysis.best().win_rate < 0.02 && behind > 0.08 * points && 5 * board.stones().count() > 2 * points;
}

/// The largest group that can be captured, or saved from atari, by one of `moves`.
std::optional<Point> biggest_atari(const Situation& situation, const Bitboard& moves) {
    const Board& board = situation.board();
    std::optional<Point> best;
    int most = 0;
    for (const Side owner : both_sides) {
        for_each_region(board.in_atari() & board.stones(owner), [&](const Bitboard& group) {
            const Point liberty = *board.liberties(group).begin();
            if (group.count() > most && moves.contains(liberty)) {
                best = liberty;
                most = group.count();
            }
        });
    }
    return best;
}

/// Whether the opponent's last three stones copied ours, onto the twin or through the centre or both.
bool is_mirrored(const Game& game) {
    constexpr std::size_t moves = 6;
    if (game.steps() < moves) {
        return false;
    }
    const int last = game.board().geometry().size - 1;
    for (std::size_t back = 0; back < moves; back += 2) {
        const auto theirs = game.earlier(back).move.value_or(Move{}).point;
        const auto ours = game.earlier(back + 1).move.value_or(Move{}).point;
        if (!theirs || !ours) {
            return false;
        }
        const bool through_centre = theirs->column() + ours->column() == last && theirs->row() + ours->row() == last;
        if (!through_centre && *theirs != ours->twin()) {
            return false;
        }
    }
    return true;
}

} // namespace

Decision Player::decide(const Situation& situation, Effort effort, const std::stop_token& stop) {
    // A mirror answers a loose move with the same loose move, and only reading can outwit it.
    if (effort.looseness > 0 && effort.reads_against_a_mirror && is_mirrored(situation.game)) {
        effort = {{.playouts = 2 * shallow, .seconds = effort.budget.seconds}};
    }
    analysis_ = analyser_->run(situation, effort.budget, stop);
    const bool resigns = !cleanup_ && hopeless(situation, analysis_);

    if (const Bitboard open = unfinished(situation, life_and_death(situation.board(), analysis_.ownership));
        open.any()) {
        return {effort.looseness > 0 ? natural_move(situation, open, effort.looseness) : best_move(situation, open),
                resigns, open};
    }
    const Bitboard overlooked = look_again(situation, effort.budget, stop);
    const auto best = std::ranges::find_if(
        analysis_.candidates, [&](const Candidate& move) { return move.point && overlooked.contains(*move.point); });
    return best == analysis_.candidates.end() ? Decision{.resigns = resigns}
                                              : Decision{best->point, resigns, overlooked};
}

/// It looks settled with us to play. A pass needs it to stay so with the opponent to play, and for the scorer.
Bitboard Player::look_again(const Situation& situation, Budget budget, const std::stop_token& stop) {
    constexpr double worth_a_move = 1.5;
    const Board& board = situation.board();
    const bool has_time = budget.seconds >= 1;
    budget = budget.scaled(0.25);
    budget.playouts = std::clamp(budget.playouts, has_time ? shallow : 0, 20 * shallow);

    const Analysis reply = analyser_->run(situation.after(std::nullopt), budget, stop);
    const Judgement after_reply = life_and_death(board, reply.ownership);
    const double loss = for_side(situation.side, analysis_.best().yin_lead - reply.best().yin_lead);
    Bitboard open = loss > worth_a_move ? unfinished(situation, after_reply) : Bitboard{};
    // A group that lives or dies by one move looks settled to both sides, each in its own favour.
    if (const auto best = analysis_.best().point;
        best && after_reply.dead != life_and_death(board, analysis_.ownership).dead) {
        open.insert(*best);
    }
    if (open.none() && has_time) {
        const Judgement marks = judge_finished(*analyser_, board, opponent(situation.side), stop);
        open = stop.stop_requested() ? Bitboard{} : unfinished(situation, marks);
    }
    return open;
}

/// The open points that we could play on without throwing stones away.
Bitboard Player::unfinished(const Situation& situation, const Judgement& judgement) const {
    const PlayoutBoard board = situation.playout_board();
    const Bitboard to_capture =
        cleanup_ ? judgement.around_dead(situation.board(), opponent(situation.side)) : Bitboard{};
    Bitboard open;
    for (const Point point : judgement.open | to_capture) {
        const Cell cell = cell_of(point);
        if (worth_trying(board, cell) &&
            self_atari_size(board, cell) <= (to_capture.contains(point) ? largest_dead_shape : 0)) {
            open.insert(point);
        }
    }
    return open;
}

/// Of the moves that are as good as the best: in the opening any, so that games differ, and later one that brings the
/// end nearer.
std::optional<Point> Player::best_move(const Situation& situation, const Bitboard& open) {
    const Candidate& best = analysis_.best();
    const bool opening = 12 * situation.board().stones().count() < situation.board().geometry().points().count();
    Lottery lottery{random_, best.point};
    for (const Candidate& move : analysis_.candidates) {
        const bool as_good = for_side(situation.side, best.yin_lead - move.yin_lead) < negligible;
        if (!as_good || !move.point || !open.contains(*move.point)) {
            continue;
        }
        if (opening) {
            lottery.enter(move.point, std::pow(move.visits + double{move.prior}, 3));
        } else if (5 * move.visits >= best.visits) {
            return move.point;
        }
    }
    return lottery.winner();
}

/// What a beginner would play: the largest atari, or else any open point that looks like a move, most likely nearby.
std::optional<Point> Player::natural_move(const Situation& situation, const Bitboard& open, float looseness) {
    constexpr double pull_of_the_last_move = 8;
    const auto last = situation.game.position().move.value_or(Move{}).point;
    Lottery lottery{random_, analysis_.best().point};
    Bitboard moves;
    for (const Candidate& move : analysis_.candidates) {
        if (move.point && open.contains(*move.point)) {
            const double distance =
                last ? std::hypot(move.point->column() - last->column(), move.point->row() - last->row()) : max_size;
            const double nearness = 1 + pull_of_the_last_move * std::exp(-distance / 2);
            lottery.enter(move.point, std::pow(move.prior, 1 / looseness) * nearness);
            moves.insert(*move.point);
        }
    }
    const auto urgent = biggest_atari(situation, moves);
    return urgent ? urgent : lottery.winner();
}

} // namespace tlg
