#include "review/advice.hpp"

#include "opponent/ending.hpp"
#include "review/capture_hint.hpp"
#include "review/checking.hpp"
#include "rules/score.hpp"
#include "status/count.hpp"

#include <cmath>

namespace tlg {
namespace {

constexpr std::size_t most_hints = 3;
constexpr double dearest_hint = 1.5;
constexpr Visits search_for_hints{.times_points = 45'000, .fewest = 1, .most = 1000};
constexpr Visits look_along_a_hint{.times_points = 9000, .fewest = 12, .most = 100};

bool looks_settled(const Analysis& analysis, const Situation& situation) {
    return !analysis.best().point ||
           playable_open_points(situation, judge_by_eye(situation.board(), {analysis.ownership})).none();
}

/// Once the search sees nothing open, its moves are all alike to it, and only the marks know where to play.
std::vector<Candidate> moves_to_hint(const Analysis& analysis, const Situation& situation, const Bitboard& open) {
    if (looks_settled(analysis, situation)) {
        return {{.point = best_among(analysis, open), .yin_lead = analysis.best().yin_lead}};
    }
    auto moves = worth_hinting(analysis, situation.side);
    std::erase_if(moves, [](const Candidate& move) { return !move.point; });
    return moves;
}

/// A pass if nothing is left_to_play(), and else the one of those points that `analysis` likes best.
std::optional<Point> closing_move(Analyser& analyser, const Situation& situation, const Analysis& analysis,
                                  const std::stop_token& stop) {
    const Bitboard open = left_to_play(analyser, situation, stop);
    return open.any() ? std::optional{best_among(analysis, open)} : std::nullopt;
}

/// The search can be blind to what the referee proves, so a finished game is counted instead.
Advice estimate_from(Analyser& analyser, const Situation& situation, const Analysis& analysis,
                     const std::stop_token& stop) {
    if (situation.captures_to_win == 0 && looks_settled(analysis, situation)) {
        if (const Count count = count_game(analyser, situation, stop); count.finished()) {
            const Score score = count_area(situation.board(), count.judgement.dead, situation.komi);
            return {{}, sure_ownership({{score.held_by(Side::yin), score.held_by(Side::yang)}}), score.yin_lead()};
        }
    }
    return {{}, analysis.ownership, analysis.best().yin_lead};
}

} // namespace

Purpose purpose_of(const Board& board, Side side, Point point) {
    using enum Purpose::Kind;
    Board after = board;
    if (const Bitboard captured = after.place(side, point)[opponent(side)]; captured.any()) {
        return {captures, captured.count()};
    }
    const Bitboard around = Bitboard{point}.adjacent();
    const Bitboard joined = flood(around, board.stones(side));
    if (after.liberties(after.group_at(point)).count() < 2) {
        return {};
    }
    if (const Bitboard saved = joined & board.in_atari(); saved.any()) {
        const Purpose::Kind escape = point.floor() == Floor::glass ? escapes_up : escapes_down;
        return {saved.on(point.floor()).none() ? escape : saves, saved.count()};
    }
    if (const Bitboard threatened = flood(around, after.stones(opponent(side))) & after.in_atari(); threatened.any()) {
        return {gives_atari, threatened.count()};
    }
    int groups = 0;
    for_each_region(joined, [&](const Bitboard& /*group*/) { ++groups; });
    return groups > 1 ? Purpose{joins, groups} : Purpose{};
}

Analysis read_for_hints(Analyser& analyser, const Situation& situation, const std::stop_token& stop) {
    return analyser.run(situation, {.playouts = search_for_hints.on(situation.board().geometry())}, stop);
}

std::vector<Candidate> worth_hinting(const Analysis& analysis, Side side) {
    const Candidate& best = analysis.best();
    std::vector<Candidate> moves;
    for (const Candidate& move : analysis.candidates) {
        if (moves.size() < most_hints && 10 * move.visits >= best.visits &&
            for_side(side, best.yin_lead - move.yin_lead) < dearest_hint) {
            moves.push_back(move);
        }
    }
    return moves;
}

bool is_closing_hint(Analyser& analyser, const Situation& situation, const Analysis& analysis,
                     std::optional<Point> move, const std::stop_token& stop) {
    if (move && !looks_settled(analysis, situation)) {
        return false;
    }
    return move == closing_move(analyser, situation, analysis, stop);
}

std::optional<Analysis> closing_analysis(Analyser& analyser, const Situation& situation, Analysis analysis,
                                         const std::stop_token& stop) {
    if (situation.captures_to_win > 0 || !looks_settled(analysis, situation)) {
        return std::nullopt;
    }
    const Advice estimate = estimate_from(analyser, situation, analysis, stop);
    const auto point = closing_move(analyser, situation, analysis, stop);
    analysis.candidates = {{.point = point, .yin_lead = estimate.yin_lead, .line = {point}}};
    analysis.ownership = estimate.ownership;
    return analysis;
}

Advice estimate_of(Analyser& analyser, const Situation& situation, const std::stop_token& stop) {
    return estimate_from(analyser, situation, read_for_hints(analyser, situation, stop), stop);
}

Advice advise(Analyser& analyser, const Situation& situation, const std::stop_token& stop) {
    if (situation.captures_to_win > 0) {
        return {{capture_hint(situation)}, {}};
    }
    const Side side = situation.side;
    const Analysis analysis = read_for_hints(analyser, situation, stop);
    Advice advice = estimate_from(analyser, situation, analysis, stop);
    const Bitboard open = left_to_play(analyser, situation, stop);
    if (open.none()) {
        advice.hints.push_back(
            {.point = {}, .purpose = {}, .reason = {Reason::Kind::nothing_left}, .line = Sequence(1)});
        return advice;
    }

    const int visits = look_along_a_hint.on(situation.board().geometry());
    const Forecast passing = forecast(analyser, situation, std::nullopt, visits, stop);
    std::optional<double> worth_of_the_first;
    for (const Candidate& move : moves_to_hint(analysis, situation, open)) {
        const Forecast playing = forecast(analyser, situation, move.point, visits, stop);
        worth_of_the_first = worth_of_the_first.value_or(playing.gain_over(passing));
        // The one search that tried them all tells best how far each falls short of the first.
        const double shortfall = std::max(for_side(side, analysis.best().yin_lead - move.yin_lead), 0.0);
        advice.hints.push_back({.point = move.point,
                                .purpose = move.point ? purpose_of(situation.board(), side, *move.point) : Purpose{},
                                .worth = std::round(std::max(*worth_of_the_first - shortfall, 0.0)),
                                .reason = checked_merit(analyser, situation, playing, passing, stop),
                                .line = playing.line});
    }
    return advice;
}

} // namespace tlg
