#include "exercises/puzzle_exercises.hpp"

#include "core/notation.hpp"
#include "core/utf8.hpp"
#include "exercises/ideas.hpp"
#include "exercises/puzzle_words.hpp"
#include "opponent/situation_of.hpp"
#include "sgf/solutions.hpp"
#include "text/language.hpp"
#include "text/reasons.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

Sequence points_so_far(const Game& game) {
    Sequence points;
    std::ranges::transform(moves_so_far(game), std::back_inserter(points), &Move::point);
    return points;
}

/// Labels the stones of the attempt that are still on the board, in the order of play.
void number_stones(BoardScene& scene, const Game& game) {
    const Sequence moves = points_so_far(game);
    Bitboard unnumbered = game.board().stones();
    for (std::size_t number = moves.size(); number > 0; --number) {
        if (const auto point = moves[number - 1]; point && unnumbered.contains(*point)) {
            scene.markup.labels.emplace_back(*point, std::to_string(number));
            unnumbered.erase(*point);
        }
    }
}

/// The floor, if there are two, and then the point.
std::vector<std::string> hints_for(std::optional<Point> answer, Geometry geometry) {
    std::vector<std::string> hints;
    if (answer && geometry.floors == 2) {
        hints.push_back(tr(answer->floor() == Floor::wood ? phrase("There is a right move on floor 1, the wood.")
                                                          : phrase("There is a right move on floor 2, the glass.")));
    }
    if (answer) {
        hints.push_back(tr("Play {}.", name_of(*answer, geometry)));
    }
    return hints;
}

Record position_record(const Board& board, Side to_play) {
    Record record = new_record({board.geometry()});
    record.write({{board.stones(Side::yin), board.stones(Side::yang)}, {}, to_play}, record.root());
    return record;
}

class ProvedPuzzle final : public Exercise {
public:
    explicit ProvedPuzzle(const tsumego::Puzzle& puzzle) : puzzle_{&puzzle} {}

    Format format() const override { return Format::puzzle; }
    const std::string& id() const override { return puzzle_->id; }
    std::optional<int> difficulty() const override { return puzzle_->difficulty; }
    std::string title() const override { return text::name(puzzle_->theme()); }
    std::string task() const override { return text::task_of(*puzzle_); }
    Ruling opening() const override { return {.next = puzzle_->solution.line.front()}; }

    Record start() const override { return position_record(puzzle_->board, Side::yin); }

    Judging judge(const Session& session, const Command& /*command*/, bool moved) const override {
        return moved ? Judging{request::PuzzleVerdict{*puzzle_, points_so_far(session.game())}} : Judging{};
    }

    Ruling ruling_in(const Reply& reply, const Game& /*play*/) const override {
        return Ruling::of(std::get<command::Judged>(reply).verdict);
    }

    std::string explain(const Ruling& ruling, const Game& game) const override {
        return ruling.kind == Ruling::Kind::solved
                   ? text::idea_of(*puzzle_, points_so_far(game))
                   : text::describe(std::get<tsumego::Ending>(ruling.grounds), *puzzle_, game.board());
    }

    std::vector<std::string> hints(std::optional<Point> answer, bool /*first_turn*/) const override {
        return hints_for(answer, puzzle_->board.geometry());
    }

    void decorate(BoardScene& scene, const Game& game, const Ruling* outcome) const override {
        const Bitboard stones = game.board().stones();
        scene.markup = {};
        scene.markup.triangles = puzzle_->marked & puzzle_->board.stones() & stones;
        scene.markup.squares = puzzle_->marked - puzzle_->board.stones() - stones;
        if (outcome != nullptr) {
            scene.named = what_matters(*puzzle_, game.board());
            number_stones(scene, game);
        }
    }

private:
    const tsumego::Puzzle* puzzle_;
};

class MistakeRevisited final : public Exercise {
public:
    MistakeRevisited(std::string_view id, SecondChance chance) : id_{id}, chance_{std::move(chance)} {}

    Format format() const override { return Format::puzzle; }
    const std::string& id() const override { return id_; }
    std::string title() const override { return tr("From your own game"); }
    Record start() const override { return chance_.start; }
    Ruling opening() const override { return {.next = chance_.mistake.better.point}; }

    std::string task() const override {
        return tr(chance_.played ? phrase("You are {}. In the game you played on the cross. Find a better move.")
                                 : phrase("You are {}. In the game you passed here. Find a better move."),
                  text::name(side()));
    }

    Judging judge(const Session& session, const Command& /*command*/, bool moved) const override {
        if (!moved) {
            return {};
        }
        return request::Attempt{situation_of(Game{chance_.start}, side()), chance_.played, chance_.mistake,
                                points_so_far(session.game()).back()};
    }

    Ruling ruling_in(const Reply& reply, const Game& /*play*/) const override {
        constexpr std::size_t longest_refutation = 7;
        const Attempt& attempt = std::get<command::Attempted>(reply).attempt;
        if (attempt.solves()) {
            return {.kind = Ruling::Kind::solved, .grounds = attempt};
        }
        Sequence line{attempt.follow_up.begin(), std::ranges::find(attempt.follow_up, std::optional<Point>{})};
        line.resize(std::min(line.size(), longest_refutation));
        return {.kind = Ruling::Kind::wrong, .line = std::move(line), .grounds = attempt};
    }

    std::string explain(const Ruling& ruling, const Game& game) const override {
        return text::describe(std::get<Attempt>(ruling.grounds), side(), game.record());
    }

    std::vector<std::string> hints(std::optional<Point> answer, bool /*first_turn*/) const override {
        return hints_for(answer, chance_.start.geometry);
    }

    void decorate(BoardScene& scene, const Game& game, const Ruling* outcome) const override {
        scene.markup = {};
        scene.markup.crosses = chance_.played ? Bitboard{*chance_.played} - game.board().stones() : Bitboard{};
        if (outcome != nullptr) {
            scene.named = std::get<Attempt>(outcome->grounds).reason.lit;
            number_stones(scene, game);
        }
    }

private:
    Side side() const { return chance_.mistake.better.side; }

    std::string id_;
    SecondChance chance_;
};

/// It is judged by the record's own variations, and speaks in their comments.
class WrittenProblem final : public Exercise {
public:
    WrittenProblem(Record record, std::size_t place)
        : record_{std::move(record)},
          start_{start_of_problem(record_).value_or(NodeId::root)},
          side_{record_.move(record_.tree.children(start_).front()).value_or(Move{}).side},
          right_{right_lines(record_)},
          place_{place} {}

    Format format() const override { return Format::puzzle; }
    const std::string& id() const override { return no_id_; }
    std::optional<std::size_t> place_in_file() const override { return place_; }
    std::string title() const override { return tr("{} to play", text::name(side_)); }
    Ruling opening() const override { return {.next = point_of(move_after(start_, side_, Among::right_lines))}; }

    std::string task() const override {
        const std::string comment = words_on(start_, NodeId::root);
        return comment.empty() ? tr("Find the best move.") : comment;
    }

    Record start() const override {
        Game game{record_};
        game.go_to(start_);
        return position_record(game.board(), side_);
    }

    Judging judge(const Session& session, const Command& /*command*/, bool moved) const override {
        if (!moved) {
            return {};
        }
        const auto node = node_reached_in(session.game());
        if (!node) {
            return Ruling{.kind = Ruling::Kind::unknown,
                          .grounds = tr("The record does not have that move. Try another.")};
        }
        return right_.contains(*node) ? answer_to(*node) : refutation_of(*node);
    }

    Ruling ruling_in(const Reply& /*reply*/, const Game& /*play*/) const override { return {}; }
    std::string explain(const Ruling& ruling, const Game& /*play*/) const override {
        return std::get<std::string>(ruling.grounds);
    }

    std::vector<std::string> hints(std::optional<Point> answer, bool /*first_turn*/) const override {
        return hints_for(answer, record_.geometry);
    }

    void decorate(BoardScene& scene, const Game& game, const Ruling* outcome) const override {
        scene.markup = outcome == nullptr ? record_.markup(node_reached_in(game).value_or(start_)) : Markup{};
        if (outcome != nullptr) {
            number_stones(scene, game);
        }
    }

private:
    enum class Among : bool { all_lines, right_lines };

    std::optional<NodeId> move_after(NodeId node, Side side, Among among) const {
        for (const NodeId child : record_.tree.children(node)) {
            const auto move = record_.move(child);
            if (move && move->side == side && (among == Among::all_lines || right_.contains(child))) {
                return child;
            }
        }
        return std::nullopt;
    }

    std::optional<Point> point_of(std::optional<NodeId> node) const {
        return node ? record_.move(*node).value_or(Move{}).point : std::nullopt;
    }

    std::optional<NodeId> node_reached_in(const Game& game) const {
        std::optional<NodeId> node = start_;
        for (const Move move : moves_so_far(game)) {
            node = node ? record_.child_with(*node, move) : node;
        }
        return node;
    }

    /// The last comment on the way from `first` to `last`.
    std::string words_on(NodeId last, NodeId first) const {
        constexpr std::size_t longest = 4000;
        while (last != first && record_.comment(last).empty()) {
            last = record_.tree.parent(last);
        }
        return as_utf8(record_.comment(last).substr(0, longest));
    }

    Ruling answer_to(NodeId tried) const {
        const auto reply = move_after(tried, opponent(side_), Among::right_lines);
        const Sequence line = reply ? Sequence{point_of(reply)} : Sequence{};
        if (const auto next = reply ? point_of(move_after(*reply, side_, Among::right_lines)) : std::nullopt) {
            return {.line = line, .next = next};
        }
        const std::string words = words_on(reply.value_or(tried), tried);
        return {.kind = Ruling::Kind::solved,
                .line = line,
                .grounds = words.empty() ? tr("That is the record’s answer.") : words};
    }

    Ruling refutation_of(NodeId tried) const {
        Sequence line;
        NodeId end = tried;
        for (Side side = opponent(side_); const auto next = move_after(end, side, Among::all_lines);
             side = opponent(side)) {
            line.push_back(point_of(next));
            end = *next;
        }
        const std::string words = words_on(end, tried);
        return {.kind = Ruling::Kind::wrong,
                .line = line,
                .grounds = words.empty() ? tr("That is not the record’s answer.") : words};
    }

    Record record_;
    NodeId start_;
    Side side_;
    std::set<NodeId> right_;
    std::size_t place_;
    std::string no_id_;
};

} // namespace

std::unique_ptr<const Exercise> exercise_of(Record problem, std::size_t place_in_file) {
    return std::make_unique<const WrittenProblem>(std::move(problem), place_in_file);
}

std::unique_ptr<const Exercise> exercise_of(const tsumego::Puzzle& puzzle) {
    return std::make_unique<const ProvedPuzzle>(puzzle);
}

std::unique_ptr<const Exercise> exercise_of(std::string_view id, SecondChance chance) {
    return std::make_unique<const MistakeRevisited>(id, std::move(chance));
}

} // namespace tlg
