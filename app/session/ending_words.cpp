#include "session/ending_words.hpp"

#include "core/strings.hpp"
#include "game/endings.hpp"
#include "session/contest.hpp"
#include "session/status.hpp"
#include "text/language.hpp"

namespace tlg {
namespace {

int largest_dead_group(const Game& game, Side side) {
    int largest = 0;
    for (const Point stone : game.dead() & game.board().stones(side)) {
        largest = std::max(largest, game.board().group_at(stone).count());
    }
    return largest;
}

int lead_on(Floor floor, const Score& score, Side side) {
    const auto area = [&](Side whose) { return score.held_by(whose).on(floor).count(); };
    return area(side) - area(opponent(side));
}

/// The most telling of the things that are true of the count.
std::string why_by_count(const Game& game, Side winner, double margin) {
    constexpr int least_group_worth_naming = 4;
    const Score score = game.score();
    const Side loser = opponent(winner);
    if (score.area(winner) <= score.area(loser) && score.handicap == 0) {
        return tr("Komi decided it: the board alone was {} to {}.", score.area(winner), score.area(loser));
    }
    if (score.area(loser) == 0 && score.area(winner) > 0) {
        return tr("{} was left with no living stone.", text::name(loser, game.record()));
    }
    // Each dead stone is a point that its side loses and the other gains.
    if (const int stones = largest_dead_group(game, loser); stones >= least_group_worth_naming && 2 * stones > margin) {
        return tr("A group of {} stones died, and that cost the game.", stones);
    }
    for (const Floor floor : game.geometry().each_floor()) {
        const int ahead = lead_on(floor, score, winner);
        const int behind = ahead - (score.area(winner) - score.area(loser));
        if (behind > 0 && ahead > behind) {
            return tr(floor == Floor::wood ? phrase("A lead of {} on the wood outweighed {} lost on the glass.")
                                           : phrase("A lead of {} on the glass outweighed {} lost on the wood."),
                      ahead, behind);
        }
    }
    return tr("Stones, territory and komi came to {} against {}.", format_real(score.total(winner)),
              format_real(score.total(loser)));
}

} // namespace

std::string who_leads(const Game& game) {
    const Result lead = result_of(game.score());
    return lead.winner && lead.winner == challenger_in(game.record())
               ? tr("You lead by {}", text::margin(lead.margin))
               : text::lead(game.score(), text::names_in(game.record()));
}

std::string who_won(const Game& game) {
    const auto result = game.result();
    const auto winner = result ? result->winner : std::nullopt;
    if (!result || !winner) {
        return verdict_of(game);
    }
    const std::string margin = text::margin(result->margin);
    const bool by_points = result->by == Result::By::points;
    if (challenger_in(game.record()) == winner) {
        return by_points ? tr("You won by {}", margin) : tr("You won");
    }
    const std::string name = text::names_in(game.record())[*winner];
    return by_points ? tr("{} won by {}", name, margin) : tr("{} won", name);
}

std::string why_it_was_won(const Game& game, const Count* count) {
    const auto result = game.result();
    if (!result) {
        return {};
    }
    const bool counted = game.counted() && result_of(game.score()) == result;
    if (counted && count == nullptr) {
        return {};
    }
    if (counted && !count->finished()) {
        return tr("The players agreed to count the game before it was finished.");
    }
    if (const int stones = counted ? (game.dead() ^ count->judgement.dead).count() : 0; stones > 0) {
        return tr_count(stones, "The players agreed on this count. The referee marks {} stone differently.",
                        "The players agreed on this count. The referee marks {} stones differently.");
    }
    const auto winner = result->winner;
    const Snapshot& end = game.position().now();
    if (const int goal = game.record().captures_to_win(); result_of_capture_game(end, goal) == result) {
        return winner && end.prisoners(*winner) >= goal
                   ? tr("{} was the first to capture {}.", text::name(*winner, game.record()), text::stones(goal))
                   : tr("Both passed, so the captures decide: {} to {}.", end.prisoners(winner.value_or(Side::yin)),
                        end.prisoners(opponent(winner.value_or(Side::yin))));
    }
    if (!winner) {
        return counted ? tr("Both sides came to {} points.", format_real(game.score().total(Side::yin)))
                       : tr("That is the result in the record.");
    }
    const std::string loser = text::names_in(game.record())[opponent(*winner)];
    const bool is_you = challenger_in(game.record()) == opponent(*winner);
    const int move = game.position().now().moves + 1;
    if (result->by == Result::By::resignation) {
        return is_you ? tr("You resigned at move {}.", move) : tr("{} resigned at move {}.", loser, move);
    }
    if (result->by == Result::By::time) {
        return is_you ? tr("You ran out of time at move {}.", move) : tr("{} ran out of time at move {}.", loser, move);
    }
    return counted ? why_by_count(game, *winner, result->margin) : tr("That is the result in the record.");
}

std::string what_it_counted_for(const Game& game, const Progress& progress, const Rating& rating) {
    const auto finished = finished_game(game, 0);
    if (!finished) {
        return {};
    }
    const auto kept = std::ranges::find(progress.games, finished->id, &FinishedGame::id);
    if (kept == progress.games.end()) {
        return {};
    }
    if (kept->outcome != finished->outcome) {
        return tr("Your record keeps this game’s first result.");
    }
    const auto step = std::ranges::find(rating.history(), finished->id, &Rating::Step::game);
    if (step == rating.history().end()) {
        return kept->helped ? tr("Not rated: played with help.") : tr("Not rated: only full, even games are.");
    }
    return step == rating.history().begin() ? tr("Your first rating: {}", step->rating)
                                            : tr("Your rating: {} → {}", std::prev(step)->rating, step->rating);
}

} // namespace tlg
