#include "opponent/player.hpp"

#include "opponent/ataris.hpp"
#include "opponent/capture_game.hpp"
#include "opponent/ending.hpp"
#include "opponent/natural_move.hpp"
#include "playout/tactics.hpp"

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

bool is_crowded(const Board& board) {
    return 3 * board.empty_points().count() <= board.geometry().points().count();
}

Method method_for(const Board& board, const Budget& budget) {
    // The two methods have not been matched on less than this, and the mean of a few playouts says little.
    constexpr Budget enough{.playouts = 1000, .seconds = 0.05};
    const bool long_enough = budget.playouts >= enough.playouts && budget.seconds >= enough.seconds;
    return long_enough && is_ruled_by_races(board) ? Method::playouts : Method::network;
}

/// On a crowded board the solver is asked after the search, and needs some of the time.
Budget budget_of_the_search(const Board& board, Budget budget) {
    constexpr double longest_reading = 0.25;
    budget.seconds -= is_crowded(board) ? std::min(budget.seconds / 3, longest_reading) : 0;
    return budget;
}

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
bool is_mirrored(const Position& position) {
    constexpr std::size_t moves = 6;
    if (position.steps() < moves) {
        return false;
    }
    const int last = position.board().geometry().size - 1;
    for (std::size_t back = 0; back < moves; back += 2) {
        const auto theirs = position.earlier(back).move.value_or(Move{}).point;
        const auto ours = position.earlier(back + 1).move.value_or(Move{}).point;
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
    if (situation.captures_to_win > 0) {
        analysis_ = analyser_->run(situation, {.playouts = 0});
        return {capture_move(analysis_, situation, effort, random_)};
    }
    // A mirror answers a loose move with the same loose move, and only reading can outwit it.
    if (effort.looseness > 0 && effort.reads_against_a_mirror && is_mirrored(situation.position)) {
        effort = {{.playouts = 2 * shallow, .seconds = effort.budget.seconds}};
    }
    effort.budget.method = method_for(situation.board(), effort.budget);
    analysis_ = analyser_->run(situation, budget_of_the_search(situation.board(), effort.budget), stop);
    const bool resigns = !cleanup_ && hopeless(situation, analysis_);
    const Judgement by_eye = judge_by_eye(situation.board(), {analysis_.ownership});
    const int open = resigns ? 0 : playable_open_points(situation, by_eye).count();
    const std::int64_t reading = positions_to_read(situation.board(), effort, open);
    if (reading == 0) {
        return searched_move(situation, effort, by_eye, resigns, stop);
    }

    // The search can be blind to a kill or a rescue, and can bring a dead group to life by a careless stone inside it.
    const Judgement judgement = judge(situation.position, {analysis_.ownership}, reading, stop);
    if (const auto move = proved_move(situation, judgement, by_eye, open)) {
        return {move, false, Bitboard{*move}};
    }
    Decision decision = searched_move(situation, effort, by_eye, resigns, stop);
    if (decision.point) {
        const Bitboard space = flood(Bitboard{*decision.point}, situation.board().empty_points());
        const bool inside =
            !space.adjacent().meets(situation.board().stones(opponent(situation.side)) - judgement.dead);
        const Bitboard prey = inside && space.count() <= int{largest_dead_shape} ? space.adjacent() : Bitboard{};
        decision.point = capturing_move(situation, judgement, prey).value_or(*decision.point);
    }
    return decision;
}

Decision Player::searched_move(const Situation& situation, const Effort& effort, const Judgement& by_eye, bool resigns,
                               const std::stop_token& stop) {
    const Bitboard seen = playable_open_points(situation, by_eye, cleanup_);
    const bool hurried = effort.budget.seconds < time_for_the_count;
    const bool offered_the_end = situation.position.now().passes_in_a_row > 0;
    Bitboard open = seen;
    if (seen.none() || (offered_the_end && !hurried && analysis_.playouts < deep)) {
        open =
            hurried ? look_again(situation, effort.budget, stop) : left_to_play(*analyser_, situation, stop, cleanup_);
    }

    // Against many handicap stones on a small board the search sees no hope, but a beginner has yet to show that.
    const Board& board = situation.board();
    if (open.none() && !offered_the_end && by_eye.dead.covers(board.stones(situation.side)) &&
        3 * board.stones().count() < board.geometry().points().count()) {
        open = playable_open_points(situation, {.groups = {}, .dead = {}, .shared = {}, .open = board.empty_points()});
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

/// The exact solver is asked before giving up, and at full strength on each of the last moves, so that a kill is seen
/// through. `open` is how many points are left to play for.
std::int64_t Player::positions_to_read(const Board& board, const Effort& effort, int open) const {
    constexpr double positions_in_a_visit = 20;
    constexpr double positions_in_a_second = 100'000;
    constexpr int fewest_visits = 1000;
    const bool late = 16 * open <= board.geometry().points().count() || is_crowded(board);
    if (open > 0 && (!late || effort.looseness > 0)) {
        return 0;
    }
    const double by_time = effort.budget.seconds * positions_in_a_second;
    const double by_visits = std::max(analysis_.playouts, fewest_visits) * positions_in_a_visit;
    const double afforded = open == 0 ? by_time : std::min(by_time, by_visits);
    return static_cast<std::int64_t>(std::clamp(afforded, full_reading / 20.0, full_reading / 2.0));
}

/// A kill or a rescue that matters, or the way to take a dead group.
std::optional<Point> Player::proved_move(const Situation& situation, const Judgement& judgement,
                                         const Judgement& by_eye, int open) const {
    if (const auto move = decisive_move(situation, judgement, open / 2, analysis_.best().point)) {
        return move;
    }
    if (open > 0 && judgement.disproved(by_eye.dead).none()) {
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
