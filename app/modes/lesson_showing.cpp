// What a Lesson shows on the board, and says beside it.
#include "model/counting.hpp"
#include "modes/lesson.hpp"
#include "text/language.hpp"
#include "tutorial/coaching.hpp"

namespace tlg {
namespace {

Bitboard groups_at(const Board& board, const Bitboard& stones) {
    Bitboard groups;
    for (const Point point : stones) {
        groups |= board.group_at(point);
    }
    return groups;
}

Ownership shading_of(const Score& score) {
    Ownership owners;
    for (const Side side : both_sides) {
        for (const Point point : score.territory[side]) {
            owners.set(point, for_side(side, 1.F));
        }
    }
    return owners;
}

} // namespace

BoardScene Lesson::scene(std::optional<Point> pointed) const {
    BoardScene scene = scene_of(session_, pointed);
    scene.markup.triangles = targets();
    scene.markup.circles = exercise_->record.markup(NodeId::root).circles - scene.all_stones();
    scene.markup.selected = {};
    scene.named |= named();
    if (exercise_->staging.land != Staging::Land::plain && play().phase() == Phase::playing) {
        scene.owners = shading_of(score_now());
    }
    if (hinted_point_) {
        scene.hints = {*hinted_point_};
    }

    Pointing& pointing = scene.pointing;
    if (pointing.ghost && (refuting() || !can(command::Choose{pointing.ghost->point}))) {
        pointing.ghost.reset();
        pointing.doomed = pointing.lit = {};
    }
    // The pointer rests on the stone just played, whose rings would pass for the ones that the words mean.
    if (!exercise_->is_contest() && scene.named.any() && !pointing.ghost && (pointing.lit & targets()).none()) {
        pointing.lit = pointing.liberties = {};
    }
    return scene;
}

Bitboard Lesson::named() const {
    if (exercise_->is_contest()) {
        return state_ == State::trying ? coaching(*exercise_, play()).named : Bitboard{};
    }
    const Bitboard selected = node_ ? exercise_->record.markup(*node_).selected : Bitboard{};
    const Staging::Liberties liberties = exercise_->staging.liberties;
    const bool lit =
        liberties == Staging::Liberties::lit || (liberties == Staging::Liberties::lit_after_a_move && moves() > 0);
    return lit ? selected | play().board().liberties(groups_at(play().board(), targets())) : selected;
}

/// Marked stones of the other side count as dead.
Score Lesson::score_now() const {
    const Board& board = play().board();
    return count_area(board, groups_at(board, targets()) - board.stones(exercise_->learner), play().record().komi());
}

std::optional<Score> Lesson::running_score() const {
    const bool shown = exercise_->staging.land == Staging::Land::shaded_and_counted && play().phase() == Phase::playing;
    return shown ? std::optional{score_now()} : std::nullopt;
}

std::string Lesson::remark() const {
    if (state_ == State::solved && !exercise_->is_game()) {
        return tr(exercise_->praise);
    }
    if (!verdict_.empty()) {
        return verdict_;
    }
    if (exercise_->is_game()) {
        const bool referee_speaks = play().phase() == Phase::counting && !shows_the_score(session_);
        return referee_speaks ? "" : coaching(*exercise_, play()).words;
    }
    if (const std::string comment = node_ > NodeId::root ? exercise_->record.comment(node_.value_or(NodeId::root)) : "";
        !comment.empty()) {
        return tr(comment);
    }
    if (hinted_) {
        return tr(exercise_->hint);
    }
    return moves() > 1 && !busy() ? tr("Good so far. Keep going.") : "";
}

} // namespace tlg
