#include "tsumego/difficulty.hpp"

#include "player/ending.hpp"
#include "player/natural_move.hpp"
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
    Situation start{Game{board.geometry()}};
    start.game.replay({{board.stones(Side::yin), board.stones(Side::yang)}, {}, Side::yin}, std::nullopt);
    start.komi = analyser.run(start, {.playouts = 0}).ownership.area_lead();
    return start;
}

/// Where someone who has read the task would look: near what is marked, or with no move to spare at its vital points.
Points field_of_view(const Fight& fight) {
    const Estimate guess = estimate(fight.goal, fight.board, fight.goal.moves);
    const bool pressed = fight.doer_to_play() && guess.fewest_moves == fight.goal.moves;
    return pressed ? guess.vital : fight.goal.marked.grown().grown();
}

/// The move that occurs there to a player of that `effort`.
Points intuition(Analyser& analyser, const Situation& situation, const Fight& fight, const Effort& effort,
                 Random& random) {
    const Bitboard legal = situation.game.legal_points(Side::yin);
    const Bitboard near = field_of_view(fight).bitboard() & legal;
    if (near.none()) {
        return {};
    }
    Analysis analysis = analyser.run(situation, effort.budget);
    std::ranges::stable_partition(analysis.candidates,
                                  [&](const Candidate& move) { return move.point && near.contains(*move.point); });
    const auto point = natural_move(analyser, situation, analysis, near, effort, random, {});
    return point ? Points{*point} : Points{};
}

bool solves(Analyser& analyser, Prover& prover, Situation situation, Fight fight, const Effort& effort,
            Random& random) {
    for (std::optional move = intuition(analyser, situation, fight, effort, random); move;) {
        const auto next = fight.after(*move);
        if (!next || !situation.game.check({situation.side, move->point()}) || !prover.wins(Side::yin, *next)) {
            return false;
        }
        situation.play(move->point());
        fight = *next;
        move = situation.side == Side::yin ? intuition(analyser, situation, fight, effort, random)
                                           : next_move(prover, fight);
    }
    return true;
}

} // namespace

std::optional<int> measure_difficulty(Analyser& analyser, Prover& prover, const Puzzle& puzzle, Random& random) {
    const Situation start = level_start(analyser, puzzle.board);
    int failures = 0;
    for (int rung = rungs - 1; rung >= 0; --rung) {
        Effort effort = effort_at(rung * rating_between_rungs, puzzle.board.geometry());
        effort.budget = {.playouts = effort.budget.playouts};
        for (int attempt = 0; attempt < tries_on_a_rung; ++attempt) {
            failures += solves(analyser, prover, start, puzzle.fight(), effort, random) ? 0 : 1;
        }
        if (rung == rungs - 1 && failures == tries_on_a_rung) {
            return std::nullopt;
        }
    }
    // Success rises with strength, so the area above its curve is the rating at which it passes a half.
    return failures * rating_between_rungs / tries_on_a_rung +
           rating_for_a_move * (static_cast<int>(puzzle.solution.line.size()) - 1);
}

} // namespace tlg::tsumego
