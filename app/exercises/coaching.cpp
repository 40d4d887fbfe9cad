#include "exercises/coaching.hpp"

#include "text/language.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

using Task = Lesson::Task;

/// One group of `side` that is in atari, with its last liberty, if the side to play may play there.
Bitboard group_in_atari(const Position& position, Side side) {
    const Board& board = position.board();
    for (const Point stone : board.in_atari() & board.stones(side)) {
        const Bitboard group = board.group_at(stone);
        if ((board.liberties(group) & position.legal_points(position.to_play())).any()) {
            return group | board.liberties(group);
        }
    }
    return {};
}

int territory_of(const Board& board, Side side) {
    return count_area(board).territory[side].count();
}

/// The learner's territory after the move that the lesson asks for.
int territory_at_best(const Lesson& lesson, Board board) {
    const Record& record = lesson.record;
    if (const auto point = record.move(record.tree.children(NodeId::root).front()).value_or(Move{}).point) {
        board.place(lesson.learner, *point);
    }
    return territory_of(board, lesson.learner);
}

/// Whether `side` has placed too few stones to have tried.
bool stopped_early(const Game& game, Side side) {
    constexpr int points_for_each_stone = 6;
    const int placed = game.board().stones(side).count() + game.position().now().prisoners(opponent(side));
    return placed * points_for_each_stone < game.geometry().points().count();
}

ReportCard card_at_the_end(const Lesson& lesson, const Game& game) {
    if (lesson.task == Task::count) {
        const bool right = game.dead() == lesson.record.markup(NodeId::root).triangles;
        return {right,
                right ? tr(lesson.praise)
                      : tr("That count had the wrong stones marked dead. Retry, and leave the marks as they are.")};
    }
    const Result result = game.result().value_or(Result{});
    const std::string margin = text::margin(result.margin);
    if (result.winner == lesson.learner) {
        return {true, tr(lesson.praise)};
    }
    if (lesson.is_capture_game()) {
        return {false, tr(lesson.correction)};
    }
    if (!result.winner) {
        return {true, tr("The game is a draw")};
    }
    if (result.by != Result::By::points) {
        return {false, tr("You resigned. Retry, and play on to the count: Hint shows a good move.")};
    }
    if (stopped_early(game, lesson.learner)) {
        return {false,
                tr("You stopped early, and lost by {}. A pass gains nothing, so play on while there is space to take.",
                   margin)};
    }
    return {true,
            tr("You lost by {}, but you saw a whole game through. Everyone loses at first: retry, or go on.", margin)};
}

} // namespace

Coaching coaching(const Lesson& lesson, const Game& game) {
    constexpr int opening_moves = 10;
    const Snapshot& snapshot = game.position().now();
    const bool one_floor = game.geometry().floors == 1;
    if (game.phase() == Phase::counting) {
        return {tr("The small squares show whose each point is. If you agree, accept the score.")};
    }
    if (game.to_play() != lesson.learner || !lesson.is_contest()) {
        return {};
    }
    if (snapshot.passes_in_a_row % 2 == 1 && !lesson.is_capture_game()) {
        return {tr("The computer sees nothing left to play for. If you don’t either, pass.")};
    }
    if (const Bitboard theirs = group_in_atari(game.position(), opponent(lesson.learner)); theirs.any()) {
        return {tr("The ringed group of the computer’s has one liberty left."), theirs};
    }
    if (const Bitboard own = group_in_atari(game.position(), lesson.learner); own.any()) {
        return {tr("Your ringed group has one liberty left. Can it escape?"), own};
    }
    if (lesson.is_capture_game()) {
        return {tr("Take liberties from a lone stone, and keep your own stones joined.")};
    }
    if (snapshot.moves < opening_moves) {
        return {tr("Start a line or two in from the edge, and keep your stones joined.")};
    }
    return {tr(one_floor
                   ? phrase("Wall off space from edge to edge, and leave it empty. Pass when the borders are closed.")
                   : phrase("Wall off space through both floors, and leave it empty: those are your eyes. Pass "
                            "when the borders are closed."))};
}

std::string correction_of(const Lesson& lesson, const Position& position) {
    if (lesson.task != Task::solve && !position.now().move.value_or(Move{}).point) {
        return tr("That was a pass, which leaves the board as it is. Read the task once more.");
    }
    if (lesson.task == Task::follow && lesson.staging.land == Staging::Land::shaded) {
        const Board& before = position.earlier(1).board;
        if (const int kept = territory_of(position.board(), lesson.learner);
            kept > territory_of(before, lesson.learner)) {
            return tr("That walls off {} points, but a stone in the gap itself makes it {}.", kept,
                      territory_at_best(lesson, before));
        }
    }
    return tr(lesson.correction);
}

std::optional<ReportCard> report_card_of(const Lesson& lesson, const Game& game) {
    return game.phase() == Phase::over ? std::optional{card_at_the_end(lesson, game)} : std::nullopt;
}

} // namespace tlg
