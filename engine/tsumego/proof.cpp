#include "tsumego/proof.hpp"

#include "rules/game.hpp"
#include "tsumego/choices.hpp"

#include <algorithm>

namespace tlg::tsumego {
namespace {

constexpr std::size_t longest_line = 9;

/// Walks every line of right moves, under the real rules as well as the search's.
class Examiner {
public:
    Examiner(Prover& prover, const Puzzle& puzzle)
        : prover_{&prover}, puzzle_{&puzzle}, rival_{puzzle.rival()}, game_{puzzle.board.geometry()} {
        game_.replay({{puzzle.board.stones(Side::yin), puzzle.board.stones(Side::yang)}, {}, Side::yin}, std::nullopt);
    }

    /// With Yin to play, `depth` moves into the puzzle.
    tl::expected<Solution, Flaw> solve(const Fight& fight, std::size_t depth) { // NOLINT(misc-no-recursion): a line
        if (depth >= longest_line) {
            return tl::unexpected{Flaw::too_long};
        }
        const Points answers = prover_->winning_moves(fight);
        if (const auto flaw = flaw_among(answers, fight, depth)) {
            return tl::unexpected{*flaw};
        }
        std::optional<Solution> shortest;
        for (const Points answer : answers) {
            auto solution = follow(fight, answer, depth);
            if (!solution) {
                return solution;
            }
            if (!shortest || solution->line.size() < shortest->line.size()) {
                shortest = std::move(*solution);
            }
        }
        return shortest.value_or(Solution{});
    }

private:
    std::optional<Flaw> flaw_among(Points answers, const Fight& fight, std::size_t depth) {
        if (answers.none()) {
            return Flaw::no_answer;
        }
        if (depth == 0 && answers.count() > most_answers) {
            return Flaw::many_answers;
        }
        // A doer is told how many moves it has, so after its first only that bound counts.
        if (depth > 0 && fight.doer_to_play()) {
            return std::nullopt;
        }
        const Fight longer = fight.within(puzzle_->moves + 1);
        if (prover_->winning_moves(longer) != answers) {
            return Flaw::hangs_on_the_bound;
        }
        if (rival_ && rival_->doer == Side::yin && prover_->winning_moves({fight.board, *rival_}) != answers) {
            return Flaw::unsettled;
        }
        return std::nullopt;
    }

    /// Plays `move` for the side to play, and goes on to the end.
    // NOLINTNEXTLINE(misc-no-recursion): with solve()
    tl::expected<Solution, Flaw> follow(const Fight& fight, Points move, std::size_t depth) {
        const Side side = fight.board.to_play;
        const auto next = fight.after(move);
        if (!next || !game_.play({side, move.point()})) {
            return tl::unexpected{Flaw::illegal};
        }
        const Points ko = next->board.ko;
        if (ko.any() && ko != move.twins()) {
            return tl::unexpected{Flaw::flat_ko};
        }

        tl::expected<Solution, Flaw> rest;
        if (side == Side::yang) {
            rest = solve(*next, depth + 1);
        } else if (const auto reply = next_move(*prover_, *next)) {
            rest = follow(*next, *reply, depth + 1);
        }
        game_.undo();
        if (rest) {
            rest->line.insert(rest->line.begin(), move.point());
            rest->takes_upright_ko = rest->takes_upright_ko || (side == Side::yin && ko.any());
        }
        return rest;
    }

    Prover* prover_;
    const Puzzle* puzzle_;
    std::optional<Goal> rival_;
    Game game_;
};

/// Whether Yin has its way even if it passes, and Yang is given no more time than it has.
bool needs_no_move(Prover& prover, const Puzzle& puzzle) {
    const Fight fight = puzzle.fight();
    // A pass costs a doer one move, and it must fail even with one to spare.
    const Fight passed = fight.within(puzzle.moves + (fight.doer_to_play() ? 2 : 0)).after_pass();
    const auto rival = puzzle.rival();
    return fight.over() || prover.wins(Side::yin, passed) || (rival && prover.wins(Side::yin, {passed.board, *rival}));
}

bool needs_both_floors(Prover& prover, const Fight& fight) {
    return std::ranges::none_of(both_floors, [&](Floor floor) {
        Fight confined = fight;
        confined.goal.barred[Side::yin] |= fight.board.all.on(floor);
        return prover.wins(Side::yin, confined);
    });
}

} // namespace

std::string_view describe(Flaw flaw) {
    switch (flaw) {
    case Flaw::needs_no_move: return "it needs no move";
    case Flaw::no_answer: return "no move works";
    case Flaw::many_answers: return "too many moves work";
    case Flaw::hangs_on_the_bound: return "the answer changes when the bound is raised";
    case Flaw::unsettled: return "the group neither lives nor is captured";
    case Flaw::flat_ko: return "it hangs on a ko within one floor";
    case Flaw::too_long: return "it is too long";
    case Flaw::illegal: return "its line breaks the rules";
    case Flaw::gave_up: return "the search gave up";
    case Flaw::misdescribed: break;
    }
    return "its solution is not the one written down";
}

tl::expected<Solution, Flaw> solve(Prover& prover, const Puzzle& puzzle) {
    const Fight fight = puzzle.fight();
    tl::expected<Solution, Flaw> solution = tl::unexpected{Flaw::needs_no_move};
    if (!prover.wins(Side::yin, fight)) {
        solution = tl::unexpected{Flaw::no_answer};
    } else if (!needs_no_move(prover, puzzle)) {
        solution = Examiner{prover, puzzle}.solve(fight, 0);
    }
    if (solution) {
        solution->both_floors = needs_both_floors(prover, fight);
    }
    return prover.gave_up() ? tl::unexpected{Flaw::gave_up} : solution;
}

std::optional<Flaw> flaw_in(Prover& prover, const Puzzle& puzzle) {
    const auto solution = solve(prover, puzzle);
    if (!solution) {
        return solution.error();
    }
    return *solution == puzzle.solution ? std::nullopt : std::optional{Flaw::misdescribed};
}

} // namespace tlg::tsumego
