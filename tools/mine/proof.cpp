#include "mine/proof.hpp"

#include "tsumego/choices.hpp"
#include "tsumego/verdict.hpp"

#include <algorithm>

namespace tlg::tsumego {
namespace {

constexpr std::size_t longest_line = 9;
/// For the questions that no player waits for.
constexpr std::int64_t positions_for_a_proof = 2 * positions_for_a_verdict;

class Examiner {
public:
    explicit Examiner(const Puzzle& puzzle) : puzzle_{&puzzle} {}

    tl::expected<Solution, Flaw> solve() {
        const Fight fight = puzzle_->fight();
        if (const auto flaw = flaw_at_the_start(fight)) {
            return tl::unexpected{*flaw};
        }
        return go_on(fight, {}).and_then([&](Solution solution) {
            return needs_both_floors(fight).map([&](bool both) {
                solution.both_floors = both;
                return solution;
            });
        });
    }

    /// Whether `line` is legal, and Yin's cause holds all along it.
    bool is_right(const Sequence& line) {
        std::optional fight = puzzle_->fight();
        return std::ranges::all_of(line, [&](std::optional<Point> move) {
            fight = fight->after(move);
            return fight && reader_.wins(Side::yin, *fight);
        });
    }

    std::int64_t positions() const { return reader_.positions() + positions_in_verdicts_; }

private:
    /// `flaw` if the other side wins, and none if `side` does.
    std::optional<Flaw> unless_won_by(Side side, const Fight& fight, Flaw flaw) {
        const auto winner = reader_.read(fight).winner;
        if (!winner) {
            return Flaw::gave_up;
        }
        return winner == side ? std::nullopt : std::optional{flaw};
    }

    std::optional<Flaw> flaw_at_the_start(const Fight& fight) {
        if (fight.over()) {
            return Flaw::needs_no_move;
        }
        if (const auto flaw = unless_won_by(Side::yin, fight, Flaw::no_answer)) {
            return flaw;
        }
        // A pass costs a doer one move, and it must fail even with one to spare.
        const bool spends_a_move = fight.doer_to_play() && fight.goal.limited();
        const Fight passed = fight.within(fight.goal.moves + (spends_a_move ? 2 : 0)).after_pass();
        if (const auto flaw = unless_won_by(Side::yang, passed, Flaw::needs_no_move)) {
            return flaw;
        }
        const auto rival = puzzle_->rival();
        return rival ? unless_won_by(Side::yang, passed.with(*rival), Flaw::needs_no_move) : std::nullopt;
    }

    tl::expected<Bitboard, Flaw> answers_in(const Fight& fight, bool first) {
        const auto answers = first ? reader_.winning_moves(fight, most_answers) : reader_.winning_moves(fight);
        if (!answers || answers->none()) {
            return tl::unexpected{answers ? Flaw::no_answer : Flaw::gave_up};
        }
        if (first && answers->count() > most_answers) {
            return tl::unexpected{Flaw::many_answers};
        }
        // A doer is told how many moves it has, so after its first only that bound counts.
        if (!fight.goal.limited() || (!first && fight.doer_to_play())) {
            return *answers;
        }
        // More time can only help the doer, so only the moves that it does not win with need reading again.
        for (const Point point : fight.doer_to_play() ? fight.choices() - *answers : *answers) {
            const auto next = fight.within(puzzle_->moves + 1).after(point);
            if (const auto flaw =
                    next ? unless_won_by(opponent(fight.goal.doer), *next, Flaw::hangs_on_the_bound) : std::nullopt) {
                return tl::unexpected{*flaw};
            }
        }
        return *answers;
    }

    tl::expected<Verdict, Flaw> verdict_on(Sequence moves, Point last) {
        moves.emplace_back(last);
        Reader reader;
        Verdict verdict = judge(reader, *puzzle_, moves);
        positions_in_verdicts_ += reader.positions();
        if (reader.exhausted() || verdict.ending == Ending::unknown || verdict.ending == Ending::fails) {
            return tl::unexpected{Flaw::gave_up};
        }
        return verdict;
    }

    /// With Yin to play, after `moves`.
    tl::expected<Solution, Flaw> go_on(const Fight& fight, const Sequence& moves) { // NOLINT(misc-no-recursion): a line
        if (moves.size() >= longest_line) {
            return tl::unexpected{Flaw::too_long};
        }
        const auto answers = answers_in(fight, moves.empty());
        if (!answers) {
            return tl::unexpected{answers.error()};
        }
        std::optional<Solution> shortest;
        for (const Point answer : *answers) {
            auto solution = follow(fight, moves, answer);
            if (!solution) {
                return solution;
            }
            if (!shortest || solution->line.size() < shortest->line.size()) {
                shortest = std::move(*solution);
            }
        }
        for (const Point mistake : fight.choices() - *answers) {
            if (fight.after(mistake) && !verdict_on(moves, mistake)) {
                return tl::unexpected{Flaw::gave_up};
            }
        }
        return shortest.value_or(Solution{});
    }

    /// Plays `answer` and the reply to it, and goes on to the end.
    // NOLINTNEXTLINE(misc-no-recursion): with go_on()
    tl::expected<Solution, Flaw> follow(Fight fight, Sequence moves, Point answer) {
        const auto verdict = verdict_on(moves, answer);
        if (!verdict) {
            return tl::unexpected{verdict.error()};
        }
        const bool takes_a_ko = ko_taken_by({Side::yin, answer}, fight.board).has_value();
        Sequence exchange{answer};
        std::ranges::copy(verdict->line, std::back_inserter(exchange));
        for (const auto& move : exchange) {
            if (const auto ko = ko_taken_by({fight.to_play, move}, fight.board); ko && ko->twin() != move) {
                return tl::unexpected{Flaw::flat_ko};
            }
            fight = fight.after(move).value_or(fight);
            moves.push_back(move);
        }
        auto solution = verdict->ending == Ending::solved ? Solution{moves} : go_on(fight, moves);
        if (solution) {
            solution->takes_upright_ko = solution->takes_upright_ko || takes_a_ko;
        }
        return solution;
    }

    tl::expected<bool, Flaw> needs_both_floors(const Fight& fight) {
        const Bitboard answers = reader_.winning_moves(fight).value_or(fight.choices());
        bool known = true;
        for (const Floor floor : both_floors) {
            Fight confined = fight;
            confined.goal.barred[Side::yin] = fight.board.geometry().points().on(other(floor));
            const auto winner = answers.on(floor).any() ? reader_.read(confined).winner : Side::yang;
            if (winner == Side::yin) {
                return false;
            }
            known = known && winner;
        }
        return known ? tl::expected<bool, Flaw>{true} : tl::unexpected{Flaw::gave_up};
    }

    const Puzzle* puzzle_;
    Reader reader_{positions_for_a_proof};
    std::int64_t positions_in_verdicts_ = 0;
};

} // namespace

std::string_view describe(Flaw flaw) {
    switch (flaw) {
    case Flaw::needs_no_move: return "it needs no move";
    case Flaw::no_answer: return "no move works";
    case Flaw::many_answers: return "too many moves work";
    case Flaw::hangs_on_the_bound: return "the answer changes when the bound is raised";
    case Flaw::flat_ko: return "it hangs on a ko within one floor";
    case Flaw::too_long: return "it is too long";
    case Flaw::gave_up: return "the search gave up";
    case Flaw::misdescribed: break;
    }
    return "its solution is not the one written down";
}

tl::expected<Solution, Flaw> solve(const Puzzle& puzzle, std::int64_t& positions) {
    Examiner examiner{puzzle};
    auto solution = examiner.solve();
    positions += examiner.positions();
    return solution;
}

std::optional<Flaw> flaw_in(const Puzzle& puzzle, std::int64_t& positions) {
    const auto solution = solve(puzzle, positions);
    if (!solution) {
        return solution.error();
    }
    const bool is_true =
        solution->both_floors == puzzle.solution.both_floors && Examiner{puzzle}.is_right(puzzle.solution.line);
    return is_true ? std::nullopt : std::optional{Flaw::misdescribed};
}

} // namespace tlg::tsumego
