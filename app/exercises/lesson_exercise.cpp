#include "exercises/lesson_exercise.hpp"

#include "exercises/coaching.hpp"
#include "opponent/situation_of.hpp"
#include "session/counting.hpp"
#include "text/language.hpp"

namespace tlg {
namespace {

Bitboard target_groups(const Lesson& lesson, const Board& board) {
    Bitboard groups;
    for (const Point point : targets_of(lesson, board)) {
        groups |= board.group_at(point);
    }
    return groups;
}

/// Marked stones of the other side count as dead.
Score score_in(const Lesson& lesson, const Game& game) {
    const Board& board = game.board();
    return count_area(board, target_groups(lesson, board) - board.stones(lesson.learner), game.record().komi());
}

class LessonExercise final : public Exercise {
public:
    explicit LessonExercise(const Lesson& lesson) : lesson_{&lesson} {}

    const std::string& id() const override { return lesson_->id; }
    std::string title() const override { return tr(lesson_->title); }
    std::string task() const override { return tr(lesson_->text); }
    const Lesson* lesson() const override { return lesson_; }

    Format format() const override {
        if (lesson_->is_contest()) {
            return Format::contest;
        }
        return lesson_->is_game() ? Format::count : Format::lesson;
    }

    Record start() const override {
        Record record = record_up_to(lesson_->record, NodeId::root);
        record.set_comment(NodeId::root, "");
        return record;
    }

    Ruling opening() const override {
        const auto first = lesson_->main_move(NodeId::root);
        if (first && first->side != lesson_->learner) {
            return answered_by(*first, NodeId::root);
        }
        return {.next = first.value_or(Move{}).point};
    }

    Judging judge(const Session& session, const Command& command, bool moved) const override {
        const Game& game = session.game();
        const auto point = moved ? game.position().now().move.value_or(Move{}).point : std::nullopt;
        const auto solved_if = [&](bool right) -> Judging {
            if (right) {
                return praised();
            }
            return moved ? Judging{corrected(game)} : Judging{};
        };
        const auto is_among = [](std::optional<Point> one, const Bitboard& points) {
            return one && points.contains(*one);
        };
        switch (lesson_->task) {
        case Task::solve: return moved ? Judging{question_for_the_solver(game)} : Judging{};
        case Task::follow: return moved ? Judging{judge_following(game)} : Judging{};
        case Task::place: return solved_if(is_among(point, lesson_->places()));
        case Task::attempt: return solved_if(is_among(session.focus().refused, markup().circles));
        case Task::inspect: return solved_if(is_among(session.focus().pinned, target_groups(*lesson_, game.board())));
        case Task::orbit: return solved_if(is_one_of<command::Orbited>(command));
        case Task::count: return moved ? Ruling{.line = {std::nullopt}} : judge_game(game);
        case Task::game: break;
        }
        return judge_game(game);
    }

    Ruling ruling_in(const Reply& reply, const Game& game) const override {
        Ruling ruling = Ruling::of(std::get<command::Judged>(reply).verdict);
        switch (ruling.kind) {
        case Ruling::Kind::solved: return praised();
        case Ruling::Kind::wrong: return corrected(game, ruling.line);
        case Ruling::Kind::unknown:
            ruling.grounds = tr("That move is too hard to read out, so it counts neither way. Try another.");
            return ruling;
        case Ruling::Kind::goes_on: break;
        }
        const auto written = answered_by({game.to_play(), ruling.line.front()}, node_after(moves_so_far(game))).next;
        ruling.next = written ? written : ruling.next;
        return ruling;
    }

    std::string explain(const Ruling& ruling, const Game& /*play*/) const override {
        const bool praises = ruling.kind == Ruling::Kind::solved && !lesson_->is_game();
        return praises ? tr(lesson_->praise) : tr_again(std::get<std::string>(ruling.grounds));
    }

    std::vector<std::string> hints(std::optional<Point> answer, bool first_turn) const override {
        const std::string words = first_turn ? tr(lesson_->hint) : "";
        std::vector<std::string> hints((words.empty() ? 0U : 1U) + (answer ? 1U : 0U), words);
        return hints;
    }

    std::string commentary(const Session& session) const override {
        const Game& game = session.game();
        if (lesson_->is_game()) {
            const bool referee_speaks = game.phase() == Phase::counting && !shows_the_score(session);
            return referee_speaks ? "" : coaching(*lesson_, game).words;
        }
        const auto node = node_after(moves_so_far(game));
        return node && node != NodeId::root ? tr(lesson_->record.comment(*node)) : "";
    }

    void decorate(BoardScene& scene, const Game& game, const Ruling* outcome) const override {
        const Bitboard targets = targets_of(*lesson_, game.board());
        scene.markup.triangles = targets;
        scene.markup.circles = markup().circles - scene.all_stones();
        scene.markup.selected = {};
        if (lesson_->staging.land != Staging::Land::plain && game.phase() == Phase::playing) {
            scene.owners = sure_ownership(score_in(*lesson_, game).territory);
        }
        if (lesson_->is_contest()) {
            scene.named |= outcome == nullptr ? coaching(*lesson_, game).named : Bitboard{};
            return;
        }
        scene.named |= named_in(game);
        // The pointer rests on the stone just played, whose rings would pass for the ones that the words mean.
        if (Pointing& pointing = scene.pointing; scene.named.any() && !pointing.ghost && !pointing.lit.meets(targets)) {
            pointing.lit = pointing.liberties = {};
        }
    }

private:
    using Task = Lesson::Task;

    Markup markup() const { return lesson_->record.markup(NodeId::root); }
    static Ruling praised() { return {.kind = Ruling::Kind::solved}; }

    Ruling corrected(const Game& game, Sequence refutation = {}) const {
        return {Ruling::Kind::wrong, std::move(refutation), {}, correction_of(*lesson_, game.position())};
    }

    /// Where `moves` lead in the lesson's tree, if they keep to it.
    std::optional<NodeId> node_after(std::span<const Move> moves) const {
        std::optional<NodeId> node = NodeId::root;
        for (const Move move : moves) {
            node = lesson_->child_with(node, move);
        }
        return node;
    }

    /// It goes on with `reply` at `node`, and then with the tree's next move.
    Ruling answered_by(Move reply, std::optional<NodeId> node) const {
        return {.line = {reply.point},
                .next = lesson_->main_move(lesson_->child_with(node, reply)).value_or(Move{}).point};
    }

    request::LessonVerdict question_for_the_solver(const Game& game) const {
        const std::vector<Move> moves = moves_so_far(game);
        Goal goal = lesson_->goal;
        goal.moves -= goal.limited() ? static_cast<int>(std::ranges::count(moves, goal.doer, &Move::side)) : 0;
        return {situation_of(game, game.to_play()), goal, lesson_->main_move(node_after(moves))};
    }

    Ruling judge_following(const Game& game) const {
        const std::vector<Move> moves = moves_so_far(game);
        const auto node = node_after(moves);
        if (!node) { // The other side takes the point that the learner should have.
            const auto before = node_after(std::span{moves}.first(moves.size() - 1));
            const auto wanted = lesson_->main_move(before).value_or(Move{}).point;
            const bool takes_it = wanted && game.position().check({game.to_play(), wanted});
            return corrected(game, takes_it ? Sequence{wanted} : Sequence{});
        }
        const auto reply = lesson_->main_move(node);
        if (!reply) {
            return praised();
        }
        Ruling ruling = answered_by(*reply, node);
        ruling.kind = lesson_->main_move(lesson_->child_with(node, *reply)) ? ruling.kind : Ruling::Kind::solved;
        return ruling;
    }

    Ruling judge_game(const Game& game) const {
        const auto card = report_card_of(*lesson_, game);
        return card ? Ruling{.kind = card->passed ? Ruling::Kind::solved : Ruling::Kind::wrong, .grounds = card->words}
                    : Ruling{};
    }

    /// The points that the words of the present step speak of.
    Bitboard named_in(const Game& game) const {
        const std::vector<Move> moves = moves_so_far(game);
        const auto node = node_after(moves);
        const Bitboard selected = node ? lesson_->record.markup(*node).selected : Bitboard{};
        const Staging::Liberties liberties = lesson_->staging.liberties;
        const bool lit = liberties == Staging::Liberties::lit ||
                         (liberties == Staging::Liberties::lit_after_a_move && !moves.empty());
        return lit ? selected | game.board().liberties(target_groups(*lesson_, game.board())) : selected;
    }

    const Lesson* lesson_;
};

} // namespace

std::unique_ptr<const Exercise> exercise_of(const Lesson& lesson) {
    return std::make_unique<const LessonExercise>(lesson);
}

Bitboard targets_of(const Lesson& lesson, const Board& board) {
    return lesson.record.markup(NodeId::root).triangles & board.stones();
}

std::optional<Score> running_score(const Lesson& lesson, const Game& game) {
    const bool shown = lesson.staging.land == Staging::Land::shaded_and_counted && game.phase() == Phase::playing;
    return shown ? std::optional{score_in(lesson, game)} : std::nullopt;
}

} // namespace tlg
