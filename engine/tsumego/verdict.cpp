#include "tsumego/verdict.hpp"

#include "tsumego/choices.hpp"

namespace tlg::tsumego {
namespace {

/// Nobody watches a longer refutation.
constexpr std::size_t longest_refutation = 25;

/// Yang plays in the gap itself, though Yin might have closed it from further out too.
Verdict refute_a_leak(Reader& reader, const Puzzle& puzzle, const Fight& fight) {
    if (fight.lost()) {
        return {Ending::filled};
    }
    for (const Point gap : reader.winning_moves(puzzle.fight()).value_or(Bitboard{}) & puzzle.marked.adjacent()) {
        if (fight.after(gap)) {
            return {Ending::comes_in, {gap}};
        }
    }
    return {Ending::fails};
}

Ending ending_of(const Fight& fight) {
    const Goal& goal = fight.goal;
    if (goal.doer == Side::yin && !fight.reached()) {
        const Ending failure = goal.kind == GoalKind::connect ? Ending::kept_apart : Ending::gets_away;
        return fight.lost() ? Ending::captured : failure;
    }
    if (!fight.reached()) {
        return Ending::fails;
    }
    if (goal.kind == GoalKind::capture) {
        return Ending::captured;
    }
    return goal.kind == GoalKind::connect ? Ending::joined : Ending::lives;
}

/// Plays on for both sides in a fight that the player has lost, until it is over or they have nothing left to try.
Verdict play_out(Reader& reader, Fight fight) {
    Sequence line;
    while (const auto move = line.size() < longest_refutation ? next_move(reader, fight) : std::nullopt) {
        line.push_back(move->point);
        fight = fight.after(move->point).value_or(fight);
    }
    const Ending ending = ending_of(fight);
    return {ending, ending == Ending::fails ? Sequence{} : line};
}

/// Yang's one move, where the words say the rest.
Verdict with_an_answer(Ending ending, Reader& reader, const Fight& fight) {
    const auto point = next_move(reader, fight).value_or(Move{}).point;
    return {ending, point ? Sequence{point} : Sequence{}};
}

/// After a right move. With no `reply` there is nothing left to answer.
Verdict going_on(Reader& reader, const Fight& fight, std::optional<Move> reply) {
    if (!reply) {
        return {Ending::solved};
    }
    const Fight next = fight.after(reply->point).value_or(fight);
    return {Ending::goes_on, {reply->point}, next_move(reader, next).value_or(Move{}).point};
}

Verdict refute(Reader& reader, const Puzzle& puzzle, const Fight& fight) {
    if (puzzle.task == Theme::leak) {
        return refute_a_leak(reader, puzzle, fight);
    }
    if (const auto rival = puzzle.rival()) {
        const auto winner = reader.read(fight.with(*rival)).winner;
        if (winner == Side::yang) {
            return play_out(reader, fight.with(*rival));
        }
        if (!fight.goal.limited()) {
            return winner ? with_an_answer(Ending::seki, reader, fight) : Verdict{Ending::fails};
        }
    }
    if (fight.goal.doer == Side::yang) {
        return play_out(reader, fight);
    }
    // With a move to spare, Yin can show that it is not time that it lacks.
    const Fight longer = fight.within(fight.goal.moves + 1);
    const auto winner = reader.read(longer).winner;
    return winner == Side::yin ? with_an_answer(Ending::too_slow, reader, fight)
                               : play_out(reader, winner ? longer : fight);
}

} // namespace

Verdict judge(Reader& reader, const Puzzle& puzzle, const Sequence& moves) {
    Fight fight = puzzle.fight();
    for (const auto& point : moves) {
        fight = fight.after(point).value_or(fight.after_pass());
    }
    const auto winner = reader.read(fight).winner;
    if (winner != Side::yin) {
        return winner ? refute(reader, puzzle, fight) : Verdict{Ending::unknown};
    }
    return going_on(reader, fight, next_test(reader, fight));
}

Verdict judge(Reader& reader, const Fight& fight, std::optional<Move> written_reply) {
    const auto winner = reader.read(fight).winner;
    if (!winner) {
        return {Ending::unknown};
    }
    if (winner != fight.to_play) {
        return going_on(reader, fight, written_reply && !fight.over() ? written_reply : next_test(reader, fight));
    }
    // A learner who has failed to prevent a goal sees it reached.
    const Sequence line = fight.doer_to_play() ? play_out(reader, fight).line : Sequence{};
    return {Ending::fails, line.empty() ? Sequence{next_move(reader, fight).value_or(Move{}).point} : line};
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
    return liberties;
}

} // namespace tlg::tsumego
