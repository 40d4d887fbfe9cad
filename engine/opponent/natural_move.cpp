#include "opponent/natural_move.hpp"

#include "opponent/ataris.hpp"
#include "playout/ladder.hpp"

#include <cmath>

namespace tlg {
namespace {

constexpr int most_ideas = 6;
/// An idea is read for this share of the visits that the position got, and for less of the time.
constexpr int ideas_in_a_search = 4;
constexpr int stones_never_ignored = 5;
/// That of levels 1 and 2, which run a ladder to its end as beginners do.
constexpr float looseness_blind_to_ladders = 1.5F;
constexpr double pull_of_the_last_move = 8;
/// The network is surer of its favourites than a person is, even at a looseness of 1.
constexpr double open_mindedness = 2.5;

std::optional<Point> draw_idea(const Situation& situation, const Analysis& analysis, const Bitboard& open,
                               float looseness, Random& random) {
    const auto last = situation.position.now().move.value_or(Move{}).point;
    Lottery lottery{random, std::optional<Point>{}};
    for (const Candidate& move : analysis.candidates) {
        if (move.point && open.contains(*move.point)) {
            const double distance =
                last ? std::hypot(move.point->column() - last->column(), move.point->row() - last->row()) : max_size;
            const double nearness = 1 + pull_of_the_last_move * std::min(looseness, 1.F) * std::exp(-distance / 2);
            lottery.enter(move.point, std::pow(double{move.prior}, 1 / (open_mindedness * looseness)) * nearness);
        }
    }
    return lottery.winner();
}

} // namespace

std::optional<Point> natural_move(Analyser& analyser, const Situation& situation, const Analysis& analysis,
                                  Bitboard open, const Effort& effort, Random& random, const std::stop_token& stop) {
    const Budget sight{.playouts = effort.budget.playouts / ideas_in_a_search,
                       .seconds = effort.budget.seconds / (ideas_in_a_search * most_ideas)};
    const auto lead_after = [&](std::optional<Point> point) {
        return for_side(situation.side, analyser.run(situation.after(point), sight, stop).best().yin_lead);
    };
    if (const Bitboard saving = rescues(analyser, situation, stones_never_ignored, sight, stop); saving.any()) {
        open = saving;
    }
    if (effort.looseness < looseness_blind_to_ladders) {
        open -= hopeless_runs(situation.board(), situation.side);
    }

    const auto best = analysis.best().point;
    std::optional<double> good_enough;
    for (int ideas = 0; ideas < most_ideas; ++ideas) {
        auto idea = ideas == 0 ? biggest_atari(situation.board(), open) : std::nullopt;
        idea = idea ? idea : draw_idea(situation, analysis, open, effort.looseness, random);
        if (!idea || idea == best) {
            break;
        }
        good_enough = good_enough ? *good_enough : lead_after(best) - effort.slack;
        if (lead_after(idea) >= *good_enough) {
            return idea;
        }
        open.erase(*idea);
    }
    return best;
}

} // namespace tlg
