#include "player/player.hpp"

#include "player/ataris.hpp"
#include "player/ending.hpp"
#include "player/natural_move.hpp"

#include <algorithm>
#include <cmath>

namespace tlg {
namespace {

/// Fewer playouts than this cannot tell a small chance from none.
constexpr int shallow = 50;
/// With this many, its own reading may find what the count does not.
constexpr int deep = 500;
/// With fewer seconds for a move, there is no time for the count.
constexpr double time_for_the_count = 1;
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
    if (const auto move = proved_move(situation, effort, resigns, stop)) {
        return {move, false, Bitboard{*move}};
    }

    const Bitboard seen =
        playable_open_points(situation, judge_by_eye(situation.board(), {analysis_.ownership}), cleanup_);
    const bool hurried = effort.budget.seconds < time_for_the_count;
    const bool offered_the_end = situation.game.position().passes_in_a_row > 0;
    Bitboard open = seen;
    if (seen.none() || (offered_the_end && !hurried && analysis_.playouts < deep)) {
        open =
            hurried ? look_again(situation, effort.budget, stop) : left_to_play(*analyser_, situation, stop, cleanup_);
    }

    if (open.none()) {
        return {.resigns = resigns};
    }
    if ((open & seen).none()) {
        return {best_among(analysis_, open), resigns, open};
    }
    const auto point = effort.looseness > 0
                           ? natural_move(*analyser_, situation, analysis_, open, effort, random_, stop)
                           : best_move(situation, open);
    return {point ? point : best_among(analysis_, open), resigns, open};
}

/// A kill or a rescue that decides the game, which the search can be blind to, or with cleanup the way to take a dead
/// group. It is sought before giving up, and at full strength on each of the last moves, so that a kill is seen
/// through.
std::optional<Point> Player::proved_move(const Situation& situation, const Effort& effort, bool resigning,
                                         const std::stop_token& stop) const {
    constexpr int late_share = 16;
    constexpr double positions_in_a_visit = 20;
    constexpr double positions_in_a_second = 100'000;
    const Board& board = situation.board();
    const Outlook outlook{analysis_.ownership};
    const Judgement by_eye = judge_by_eye(board, outlook);
    const int open = playable_open_points(situation, by_eye).count();
    const bool giving_up = resigning || open == 0;
    const bool late = effort.looseness == 0 && late_share * open <= board.geometry().points().count();
    if (!giving_up && !late) {
        return std::nullopt;
    }
    const double time = effort.budget.seconds * positions_in_a_second;
    const double afforded = giving_up ? time : std::min(time, analysis_.playouts * positions_in_a_visit);
    const auto budget = static_cast<std::int64_t>(std::clamp(afforded, full_reading / 20.0, full_reading / 2.0));
    const Judgement judgement = judge(situation.game, outlook, budget, stop);
    if (const auto move = decisive_move(situation, judgement, analysis_.best().point)) {
        return move;
    }
    if (!giving_up && judgement.disproved(by_eye.dead).none()) {
        return std::nullopt;
    }
    const Bitboard prey = cleanup_ && open == 0 ? judgement.dead : disputable_kills(situation, judgement, by_eye);
    return capturing_move(situation, judgement, prey);
}

/// It looks settled with us to play, and there is no time for the count. It must stay so with the opponent to play.
Bitboard Player::look_again(const Situation& situation, Budget budget, const std::stop_token& stop) {
    constexpr double worth_a_move = 1.5;
    const Board& board = situation.board();
    budget = budget.scaled(0.25);
    budget.playouts = std::min(budget.playouts, 20 * shallow);

    const Analysis reply = analyser_->run(situation.after(std::nullopt), budget, stop);
    const Judgement after_reply = judge_by_eye(board, {reply.ownership});
    const double loss = for_side(situation.side, analysis_.best().yin_lead - reply.best().yin_lead);
    Bitboard open = loss > worth_a_move ? playable_open_points(situation, after_reply, cleanup_) : Bitboard{};
    // A group that lives or dies by one move looks settled to both sides, each in its own favour.
    if (const auto best = analysis_.best().point;
        best && after_reply.dead != judge_by_eye(board, {analysis_.ownership}).dead) {
        open.insert(*best);
    }
    return open | rescues(*analyser_, situation, 1, {.playouts = 0});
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

} // namespace tlg
