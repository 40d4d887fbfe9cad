#include "games/fairness.hpp"

#include "core/utf8.hpp"
#include "session/contest.hpp"
#include "text/language.hpp"
#include "text/words.hpp"

#include <cmath>

namespace tlg {
namespace {

/// The points that each handicap stone after the first adds to Yin's result.
double worth_of_a_stone(Geometry geometry) {
    if (geometry.size < 9) {
        return geometry.size < 7 ? 22 : 18;
    }
    return 9;
}

/// In points for Yin, against an even game.
double advantage_of(const Terms& terms) {
    return default_komi - terms.komi + std::max(terms.handicap.count() - 1, 0) * worth_of_a_stone(terms.geometry);
}

/// The step, negative for Yang, whose advantage is nearest to `points`.
int help_worth(Terms terms, double points) {
    int best = 0;
    double nearest = std::abs(points);
    for (int step = 1; step <= terms.geometry.max_handicap(); ++step) {
        give_help(terms, step);
        if (const double off = std::abs(advantage_of(terms) - std::abs(points)); off < nearest) {
            nearest = off;
            best = step;
        }
    }
    return points < 0 ? -best : best;
}

} // namespace

int help_in(const Terms& terms) {
    return std::max(terms.handicap.count(), terms.komi == handicap_komi ? 1 : 0);
}

void give_help(Terms& terms, int step) {
    terms.handicap = terms.geometry.handicap_points(std::min(step, terms.geometry.max_handicap()));
    terms.komi = step > 0 ? handicap_komi : default_komi;
}

int next_help(const Terms& terms, int step, int direction) {
    step += direction;
    step += terms.captures_to_win > 0 && std::abs(step) == 1 ? direction : 0;
    return std::clamp(step, -terms.geometry.max_handicap(), terms.geometry.max_handicap());
}

std::optional<command::NewGame> evened_rematch(const Game& game, int rating) {
    constexpr int wins_clear = 2;
    constexpr int stones_clear = 3;
    const Result result = game.played().result().value_or(Result{});
    if (!result.winner || !written_by(game.record().root(), application_name)) {
        return std::nullopt;
    }
    const Side winner = *result.winner;
    command::NewGame next = played_again(game, rating);
    Terms& terms = next.terms;
    const int was = help_in(terms);
    int step = was;
    if (result.by == Result::By::points) {
        const bool lopsided = result.margin > 1.5 * worth_of_a_stone(terms.geometry);
        step = lopsided ? help_worth(terms, advantage_of(terms) - for_side(winner, result.margin)) : was;
    } else if (const Snapshot& end = game.position().now();
               result.by == Result::By::resignation ||
               terms.wins[winner] >= terms.wins[opponent(winner)] + wins_clear ||
               end.prisoners(winner) >= end.prisoners(opponent(winner)) + stones_clear) {
        step = next_help(terms, was, for_side(winner, -1));
    }
    if (step == was) {
        return std::nullopt;
    }
    if (step < 0) {
        swap_sides(terms);
    }
    give_help(terms, std::abs(step));
    return next;
}

std::string help_in_words(const command::NewGame& game) {
    const Record record = start_of(game).record();
    const int stones = game.terms.handicap.count();
    const std::string name = excerpt(text::name(Side::yin, record), 10);
    if (challenger_in(record) == Side::yin) {
        return stones > 0 ? tr("{} for you", text::stones(stones)) : tr("You start, no komi");
    }
    return stones > 0 ? tr("{} for {}", text::stones(stones), name) : tr("{} starts, no komi", name);
}

int minutes_for(const Terms& terms) {
    constexpr double seconds_a_move = 10;
    const double points = terms.geometry.points().count();
    const double whole_game = 0.92 * points;
    const double moves =
        terms.captures_to_win > 0
            ? std::min(whole_game, 1.7 * std::pow(terms.captures_to_win, 0.55) * std::pow(points, 0.62))
            : whole_game;
    const double minutes = moves * seconds_a_move / 60;
    return static_cast<int>(minutes < 10 ? std::ceil(minutes) : 5 * std::round(minutes / 5));
}

} // namespace tlg
