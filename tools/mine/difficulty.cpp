#include "mine/difficulty.hpp"

#include "opponent/ending.hpp"
#include "opponent/natural_move.hpp"
#include "tsumego/choices.hpp"

namespace tlg::tsumego {
namespace {

constexpr int rungs = 8;
constexpr int rating_between_rungs = 400;
constexpr int tries_on_a_rung = 4;
/// The computer does not mind how long a line is, and a person does.
constexpr int rating_for_a_move = 100;

/// With the komi that makes the game even, so that every point counts.
Situation level_start(Analyser& analyser, const Board& board) {
    Situation start{Position{board.geometry()}};
    start.position.replay({{board.stones(Side::yin), board.stones(Side::yang)}, {}, Side::yin}, std::nullopt);
    start.komi = analyser.run(start, {.playouts = 0}).ownership.area_lead();
    return start;
}

/// Where someone who has read the task would look: near what is marked, or with no move to spare at its vital points.
Bitboard field_of_view(const Fight& fight) {
    const Goal& goal = fight.goal;
    const auto guess = goal.estimate(Stones<Bitboard>{fight.board}, goal.moves);
    const bool pressed = fight.doer_to_play() && guess.binding && guess.fewest_moves == goal.moves;
    const Bitboard near = goal.marked | goal.marked.adjacent();
    return pressed ? guess.vital : near | near.adjacent();
}

/// One try after another at a puzzle.
class Trials {
public:
    Trials(Analyser& analyser, const Puzzle& puzzle, Random& random)
        : analyser_{&analyser}, random_{&random}, start_{level_start(analyser, puzzle.board)}, fight_{puzzle.fight()} {}

    /// How many of `tries` fail for a player of that `effort`, or with none for one who guesses.
    int failures(const std::optional<Effort>& effort, int tries) {
        int failed = 0;
        for (; tries > 0; --tries) {
            failed += solves(effort) ? 0 : 1;
        }
        return failed;
    }

private:
    bool solves(const std::optional<Effort>& effort) {
        Situation situation = start_;
        Fight fight = fight_;
        for (std::optional move = Move{Side::yin, choose(situation, fight, effort)}; move;) {
            const auto next = fight.after(move->point);
            if (!next || !reader_.wins(Side::yin, *next)) {
                return false;
            }
            situation.play(move->point);
            fight = *next;
            move = situation.side == Side::yin ? Move{Side::yin, choose(situation, fight, effort)}
                                               : next_test(reader_, fight);
        }
        return true;
    }

    std::optional<Point> choose(const Situation& situation, const Fight& fight, const std::optional<Effort>& effort) {
        const Bitboard near = field_of_view(fight) & situation.position.legal_points(Side::yin);
        if (!effort || near.none()) {
            Lottery guess{*random_, std::optional<Point>{}};
            for (const Point point : near) {
                guess.enter(point, 1);
            }
            return guess.winner();
        }
        Analysis analysis = analyser_->run(situation, effort->budget);
        std::ranges::stable_partition(analysis.candidates,
                                      [&](const Candidate& move) { return move.point && near.contains(*move.point); });
        return natural_move(*analyser_, situation, analysis, near, *effort, *random_, {});
    }

    Analyser* analyser_;
    Reader reader_{std::numeric_limits<std::int64_t>::max()};
    Random* random_;
    Situation start_;
    Fight fight_;
};

/// Even the weakest rating reads a little, and solves many puzzles every time. Two novices tell those apart: one
/// guesses, and the other plays the first move that occurs to it.
int trouble_for_novices(Trials& trials) {
    constexpr int tries = 10;
    constexpr int rating_for_a_failure = 20;
    const Effort hasty{.budget = {.playouts = 0}, .looseness = 3, .slack = std::numeric_limits<float>::infinity()};
    const int guessing = trials.failures(std::nullopt, tries);
    return rating_for_a_failure * (guessing + trials.failures(hasty, tries));
}

} // namespace

std::optional<int> measure_difficulty(Analyser& analyser, const Puzzle& puzzle, Random& random) {
    Trials trials{analyser, puzzle, random};
    int failures = 0;
    for (int rung = rungs - 1; rung >= 0; --rung) {
        Effort effort = effort_at(rung * rating_between_rungs, puzzle.board.geometry());
        effort.budget = {.playouts = effort.budget.playouts};
        failures += trials.failures(effort, tries_on_a_rung);
        if (rung == rungs - 1 && failures == tries_on_a_rung) {
            return std::nullopt;
        }
    }
    // Success rises with strength, so the area above its curve is the rating at which it passes a half.
    return failures * rating_between_rungs / tries_on_a_rung + trouble_for_novices(trials) +
           rating_for_a_move * (static_cast<int>(puzzle.solution.line.size()) - 1);
}

} // namespace tlg::tsumego
