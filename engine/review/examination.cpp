#include "review/examination.hpp"

#include "playout/ladder.hpp"
#include "review/advice.hpp"
#include "review/checking.hpp"
#include "review/explanation.hpp"
#include "review/grading.hpp"
#include "review/stakes.hpp"

#include <cmath>

namespace tlg {
namespace {

constexpr Visits close_look{.times_points = 15'500, .fewest = 32, .most = 200};
constexpr Visits second_look{.times_points = 23'000, .fewest = 48, .most = 300};

Forecast look_closely(Analyser& analyser, const Situation& before, std::optional<Point> move,
                      const std::stop_token& stop) {
    return forecast(analyser, before, move, close_look.on(before.board().geometry()), stop);
}

/// The first of `others`, unless its forecast finds a refutation that the search missed, and the most promising of the
/// rest fares better.
Forecast best_of(Analyser& analyser, const Situation& before, std::span<const Candidate> others,
                 const std::stop_token& stop) {
    Forecast first = look_closely(analyser, before, others[0].point, stop);
    const double letdown = for_side(before.side, others[0].yin_lead - first.yin_lead);
    if (others.size() == 1 || grade_of(letdown, before.board().geometry()) < Grade::blunder) {
        return first;
    }
    const auto promise = [&](const Candidate& move) {
        return std::pair{move.visits > 0, for_side(before.side, move.yin_lead)};
    };
    const Candidate next = std::ranges::max(others.subspan(1), {}, promise);
    const Forecast second = look_closely(analyser, before, next.point, stop);
    return second.gain_over(first) > 0 ? second : first;
}

/// Two lines of play differ by a few points through chance alone, so a narrow fault must stand a longer look.
bool is_narrow_fault(const Forecast& played, const Forecast& better, Geometry geometry) {
    return grade_of(std::round(better.gain_over(played)), geometry) == Grade::slack;
}

bool is_hinted(const Analysis& analysis, Side side, std::optional<Point> move) {
    return std::ranges::count(worth_hinting(analysis, side), move, &Candidate::point) > 0;
}

/// No reason, if it would give the `answer` away.
Reason unspoiled(const Reason& reason, Move answer) {
    const bool tells =
        reason.is_merit() || (answer.point && (reason.at == answer.point || reason.lit.contains(*answer.point)));
    return tells ? Reason{} : reason;
}

} // namespace

std::optional<Mistake> examine(Analyser& analyser, const Situation& before, std::optional<Point> played,
                               const std::stop_token& stop, Hints hints) {
    const Analysis analysis = read_for_hints(analyser, before, stop);
    std::vector<Candidate> others = analysis.candidates;
    std::erase_if(others, [&](const Candidate& move) { return move.point == played; });
    if (others.empty() || (hints == Hints::excused && is_hinted(analysis, before.side, played))) {
        return std::nullopt;
    }
    Forecast actual = look_closely(analyser, before, played, stop);
    Forecast better = best_of(analyser, before, others, stop);
    const Geometry geometry = before.board().geometry();
    // One slip along the better line can hide a blunder that the searches before and after the move show.
    const double fall = for_side(before.side, others.front().yin_lead - actual.yin_lead_at_once);
    const auto seeming_cost = [&] {
        const double gain = better.gain_over(actual);
        return grade_of(fall, geometry) == Grade::blunder ? std::max(gain, fall / 2) : gain;
    };
    if (is_narrow_fault(actual, better, geometry) || better.gain_over(actual) < seeming_cost()) {
        actual = forecast(analyser, before, played, second_look.on(geometry), stop);
        better = forecast(analyser, before, better.move(), second_look.on(geometry), stop);
    }
    Mistake mistake{.depth = before.position.steps(),
                    .cost = std::round(seeming_cost()),
                    .better = {before.side, better.move()},
                    .follow_up = better.follow_up(),
                    .punishment = actual.follow_up()};
    // Only a fault is worth the time that the marks take.
    if (hints == Hints::excused && mistake.cost >= least_slip(geometry) &&
        is_closing_hint(analyser, before, analysis, played, stop)) {
        return std::nullopt;
    }
    const bool large = mistake.cost >= large_loss(geometry);
    if (large) {
        mistake.cost = std::round(checked_gain(analyser, before, actual, better, mistake.cost, stop));
    }
    if (played && hopeless_runs(before.board(), before.side).contains(*played)) {
        const Board& after = actual.boards.front();
        mistake.cost = std::max(mistake.cost, 0.0);
        mistake.punishment = ladder_against(after, *played);
        mistake.reason = lighting(Reason::Kind::ladder, after.group_at(*played));
    } else if (large && mistake.cost < least_slip(geometry)) {
        mistake.cost = 0;
        mistake.reason = {Reason::Kind::unclear};
    } else {
        mistake.reason = large ? fault_of(before.position, actual, better, mistake.cost)
                               : checked_fault(analyser, before, actual, better, mistake.cost, stop);
    }
    return mistake;
}

Highlight appreciate(Analyser& analyser, const Situation& before, Point played, const std::stop_token& stop) {
    const Forecast playing = look_closely(analyser, before, played, stop);
    const Forecast passing = look_closely(analyser, before, std::nullopt, stop);
    return {before.position.steps(), std::round(playing.gain_over(passing)),
            checked_merit(analyser, before, playing, passing, stop)};
}

Attempt judge_attempt(Analyser& analyser, const Situation& before, std::optional<Point> played, const Mistake& mistake,
                      std::optional<Point> tried, const std::stop_token& stop) {
    using enum Attempt::Verdict;
    if (tried == played) {
        return {same_move, mistake.cost, unspoiled(mistake.reason, mistake.better), mistake.punishment};
    }
    const Forecast attempt = look_closely(analyser, before, tried, stop);
    const Forecast better = look_closely(analyser, before, mistake.better.point, stop);
    const double shortfall = std::max(std::round(better.gain_over(attempt)), 0.0);
    const double slip = least_slip(before.board().geometry());
    const auto is_any_hint = [&] {
        const Analysis analysis = read_for_hints(analyser, before, stop);
        return is_hinted(analysis, before.side, tried) || is_closing_hint(analyser, before, analysis, tried, stop);
    };
    if (shortfall < std::min(slip, mistake.cost / 2) || is_any_hint()) {
        const Forecast actual = look_closely(analyser, before, played, stop);
        return {tried == mistake.better.point ? found : as_good, 0,
                checked_merit(analyser, before, attempt, actual, stop), attempt.follow_up()};
    }
    return {mistake.cost - shortfall >= slip ? improved : no_better, shortfall,
            unspoiled(checked_fault(analyser, before, attempt, better, shortfall, stop), mistake.better),
            attempt.follow_up()};
}

} // namespace tlg
