// How a Lesson tells whether the learner's try is right.
#include "modes/lesson.hpp"
#include "text/language.hpp"
#include "tsumego/choices.hpp"
#include "tutorial/coaching.hpp"

namespace tlg {
namespace {

/// Whether the learner's cause still holds after their move, and how the other side goes on if it is not over.
/// A wrong move always gets an answer, so one that neither holds nor has an answer could not be judged.
command::Solved verdict_on(tsumego::Reader& reader, const Fight& fight, std::optional<Move> written_answer) {
    const auto winner = reader.read(fight).winner;
    if (!winner) {
        return {.holds = false};
    }
    if (winner == fight.to_play) {
        return {.holds = false, .move = next_move(reader, fight).value_or(Move{fight.to_play, std::nullopt})};
    }
    return {.move = written_answer && !fight.over() ? written_answer : next_test(reader, fight)};
}

} // namespace

void Lesson::watch(const Command& command, bool moved) {
    const auto move = moved ? play().game().position().move : std::nullopt;
    const Bitboard circled = exercise_->record.markup(NodeId::root).circles;
    const auto settle = [&](bool solved, bool failed) {
        if (solved) {
            state_ = State::solved;
        } else if (failed) {
            fail();
        }
    };
    hinted_point_ = moved ? std::nullopt : hinted_point_;

    switch (exercise_->task) {
    case Task::solve:
        if (move) {
            goal_.moves -= move->side == goal_.doer && goal_.limited() ? 1 : 0;
            node_ = exercise_->child_with(node_, *move);
            query_ = Query{Query::Kind::verdict};
        }
        break;
    case Task::follow:
        if (move) {
            judge_following(*move);
        }
        break;
    case Task::place: settle(move && move->point && exercise_->places().contains(*move->point), moved); break;
    case Task::attempt: {
        const auto refused = session_.focus().refused;
        settle(refused && circled.contains(*refused), moved);
        break;
    }
    case Task::inspect: {
        const auto pinned = session_.focus().pinned;
        settle(pinned && (play().board().group_at(*pinned) & targets()).any(), moved);
        break;
    }
    case Task::orbit: settle(is_one_of<command::Orbited>(command), moved); break;
    case Task::count:
        if (move) {
            answer_ = Move{opponent(move->side), std::nullopt};
        }
        [[fallthrough]];
    case Task::first_capture:
    case Task::whole_game: judge_game(); break;
    }
}

void Lesson::judge_following(Move move) {
    const auto wanted = exercise_->main_move(node_);
    node_ = exercise_->child_with(node_, move);
    answer_ = exercise_->main_move(node_);
    if (!node_) {
        // The other side takes the point that the learner should have.
        fail();
        if (wanted && wanted->point && play().game().check({opponent(move.side), wanted->point})) {
            answer_ = Move{opponent(move.side), wanted->point};
        }
    } else if (!answer_) {
        state_ = State::solved;
    }
}

void Lesson::judge_game() {
    const Position& position = play().game().position();
    std::optional<ReportCard> card;
    if (exercise_->task != Task::first_capture) {
        card = play().phase() == Phase::over ? std::optional{report_card_of(*exercise_, play())} : std::nullopt;
    } else if (position.prisoners(exercise_->learner) > 0) {
        card = {true, tr(exercise_->praise)};
    } else if (position.prisoners(opponent(exercise_->learner)) > 0 || play().phase() != Phase::playing) {
        card = {false, tr(exercise_->correction)};
    }
    state_ = State::trying;
    verdict_.clear();
    if (card) {
        state_ = card->passed ? State::solved : State::failed;
        verdict_ = card->words;
    }
}

Job::Work Lesson::prepare(Query query) const {
    return [query, game = play().game(), goal = goal_, learner = exercise_->learner,
            written = exercise_->main_move(node_)](const Workbench& bench) {
        const Side side = query.kind == Query::Kind::hint ? learner : game.to_play();
        const Fight fight = fight_in(game, side, goal);
        tsumego::Reader reader{tsumego::positions_for_a_verdict, bench.stop};
        command::Solved solved = query.kind == Query::Kind::verdict ? verdict_on(reader, fight, written)
                                                                    : command::Solved{.move = next_move(reader, fight)};
        solved.ticket = query.ticket;
        bench.answer(solved);
    };
}

void Lesson::take(const command::Solved& solved) {
    const Query::Kind kind = std::exchange(query_, std::nullopt).value_or(Query{}).kind;
    if (kind == Query::Kind::hint) {
        hinted_point_ = solved.move.value_or(Move{}).point;
        return;
    }
    answer_ = solved.move;
    if (kind == Query::Kind::verdict && !solved.holds) {
        fail();
        verdict_ = answer_ ? verdict_ : tr("That move is too hard to read out, so it counts neither way. Try another.");
    } else if (kind == Query::Kind::verdict && !answer_) {
        state_ = State::solved;
    }
}

void Lesson::fail() {
    state_ = State::failed;
    verdict_ = correction_of(*exercise_, play().game());
}

} // namespace tlg
