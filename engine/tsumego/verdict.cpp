#include "tsumego/verdict.hpp"

#include "tsumego/choices.hpp"

namespace tlg::tsumego {
namespace {

Points move_on(std::optional<Point> point) {
    return point ? Points{*point} : Points{};
}

/// Plays on for both sides, until the fight is over or the doer has nothing left to try.
Sequence play_out(Prover& prover, Fight& fight) {
    Sequence line;
    while (const auto move = prover.gave_up() ? std::nullopt : next_move(prover, fight)) {
        line.push_back(move->point());
        fight = fight.after(*move).value_or(fight.after_pass());
    }
    return line;
}

/// Yang plays in the gap itself, though Yin might have closed it from further out too.
Verdict refute_a_leak(Prover& prover, const Puzzle& puzzle, const Fight& fight) {
    if (fight.goal.lost(fight.board)) {
        return {Ending::filled};
    }
    return {Ending::comes_in, {(prover.winning_moves(puzzle.fight()) & fight.goal.marked.grown()).point()}};
}

Ending ending_of(const Fight& fight) {
    const Goal& goal = fight.goal;
    if (goal.doer == Side::yin) {
        const Ending failure = goal.kind == Goal::Kind::connect ? Ending::kept_apart : Ending::gets_away;
        return goal.lost(fight.board) ? Ending::captured : failure;
    }
    if (goal.kind == Goal::Kind::capture) {
        return Ending::captured;
    }
    return goal.kind == Goal::Kind::connect ? Ending::joined : Ending::lives;
}

Verdict refute(Prover& prover, const Puzzle& puzzle, Fight fight) {
    if (puzzle.task == Theme::leak) {
        return refute_a_leak(prover, puzzle, fight);
    }
    if (const auto rival = puzzle.rival();
        rival && puzzle.task == Theme::race && prover.forces({fight.board, *rival})) {
        fight.goal = *rival;
    } else if (fight.goal.doer == Side::yin) {
        // With a move to spare, Yin can show that it is not time that it lacks.
        const Fight longer = fight.within(fight.goal.moves + 1);
        if (prover.forces(longer)) {
            return {Ending::too_slow, {next_move(prover, fight).value_or(Points{}).point()}};
        }
        fight = longer;
    }
    Sequence line = play_out(prover, fight);
    return {ending_of(fight), std::move(line)};
}

} // namespace

Verdict judge(const Puzzle& puzzle, const Sequence& moves, const std::stop_token& stop) {
    Fight fight = puzzle.fight();
    for (const auto& point : moves) {
        fight = fight.after(move_on(point)).value_or(fight.after_pass());
    }
    Prover prover{stop};
    if (!prover.wins(Side::yin, fight)) {
        return refute(prover, puzzle, fight);
    }
    const auto reply = next_move(prover, fight);
    if (!reply) {
        return {Ending::solved};
    }
    fight = fight.after(*reply).value_or(fight.after_pass());
    return {Ending::goes_on, {reply->point()}, next_move(prover, fight).value_or(Points{}).point()};
}

Bitboard what_matters(const Puzzle& puzzle, const Board& board) {
    const Bitboard gone = puzzle.marked - board.stones();
    const Bitboard played = board.stones() - puzzle.board.stones();
    if (puzzle.task == Theme::leak) {
        return board.liberties(played & board.stones(Side::yang)) & puzzle.marked;
    }
    if (gone.any()) {
        return gone;
    }
    if (puzzle.task == Theme::connect || puzzle.task == Theme::cut) {
        const Side owner = puzzle.task == Theme::connect ? Side::yin : Side::yang;
        const Bitboard group = board.group_at(*puzzle.marked.begin());
        return played & ((puzzle.marked - group).none() ? group : board.stones(opponent(owner)));
    }
    Bitboard liberties;
    for (const Side side : both_sides) {
        liberties |= board.liberties(flood(puzzle.marked, board.stones(side)));
    }
    return liberties - puzzle.outside;
}

} // namespace tlg::tsumego
