#include "session/contest.hpp"

#include "opponent/levels.hpp"
#include "sgf/contest_notes.hpp"

namespace tlg {
namespace {

/// The marks of dead stones have been changed so far that the person does better than by the computer's marks.
bool wins_by_own_marks(const Session& session, Side person) {
    const Game& game = session.game();
    const Count* count = session.referee().count();
    return count != nullptr && result_of(game.score()).winner == person &&
           result_of(count_area(game.board(), count->judgement.dead, game.record().komi(), game.record().handicap()))
                   .winner != person;
}

} // namespace

std::optional<Side> challenger_in(const Record& record) {
    const BySide<int> levels = record.levels();
    if ((levels[Side::yin] == 0) == (levels[Side::yang] == 0)) {
        return std::nullopt;
    }
    return levels[Side::yin] == 0 ? Side::yin : Side::yang;
}

int strength_of(const Record& record, Side side) {
    return std::clamp(contest_in(record.root()).even_rating.value_or(rating_of(record.levels()[side])), lowest_rating,
                      rating_of(strongest_level));
}

bool is_help(const GameCommand& command, const Session& session) {
    using namespace command;
    const Game& game = session.game();
    const auto person = challenger_in(game.record());
    if (!person) {
        return false;
    }
    // A move anywhere but at the end of the game tries moves out, and one for the computer takes its place.
    const bool own_turn = game.at_end() && game.to_play() == person;
    if (is_one_of<Choose, Type, Pass>(command)) {
        return session.focus().tool != Tool::play || (game.phase() == Phase::playing && !own_turn);
    }
    if (is_one_of<AcceptCount>(command)) {
        return wins_by_own_marks(session, *person);
    }
    return is_one_of<Undo, Redo, PlayOnFromHere, DeleteVariation, SetToPlay>(command) ||
           (is_one_of<FinishGame>(command) && !session.coach().sees_the_end());
}

bool shows_help(const Session& session) {
    const Adviser& adviser = session.adviser();
    return adviser.shows_review() || adviser.analysing() ||
           (session.game().phase() == Phase::playing && (adviser.shows_hint() || adviser.shows_estimate()));
}

std::optional<FinishedGame> finished_game(const Game& game, std::int64_t now) {
    const Record& record = game.record();
    const Contest contest = contest_in(record.root());
    const auto person = challenger_in(record);
    const auto result = game.played().result();
    // A game that is given up before both sides have moved was never begun.
    if (contest.id.empty() || !person || !result || game.played().moves() < 2) {
        return std::nullopt;
    }
    const Outcome decided = result->winner == person ? Outcome::won : Outcome::lost;
    return FinishedGame{.id = contest.id,
                        .when = now,
                        .level = contest.even_rating ? 0 : record.levels()[opponent(*person)],
                        .opponent_rating = strength_of(record, opponent(*person)),
                        .size = game.geometry().size,
                        .outcome = result->winner ? decided : Outcome::drawn,
                        .helped = contest.helped,
                        .odds = record.handicap() > 0 || record.komi() != default_komi || record.captures_to_win() > 0};
}

int level_to_beat(const Progress& progress) {
    int beaten = 0;
    for (const FinishedGame& game : progress.games) {
        beaten = game.outcome == Outcome::won ? std::max(beaten, game.level) : beaten;
    }
    return std::min(beaten + 1, strongest_level);
}

Tally tally_against(const Progress& progress, int level) {
    const auto count = [&](Outcome outcome) {
        return static_cast<int>(std::ranges::count_if(
            progress.games, [&](const FinishedGame& game) { return game.level == level && game.outcome == outcome; }));
    };
    return {count(Outcome::won), count(Outcome::lost), count(Outcome::drawn)};
}

} // namespace tlg
