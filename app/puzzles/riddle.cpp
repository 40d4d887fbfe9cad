#include "puzzles/riddle.hpp"

#include "player/situation_of.hpp"
#include "puzzles/collection.hpp"
#include "puzzles/ideas.hpp"
#include "puzzles/own_mistakes.hpp"
#include "puzzles/puzzle_words.hpp"
#include "text/language.hpp"
#include "text/reasons.hpp"
#include "text/words.hpp"

namespace tlg {
namespace {

class ProvedRiddle final : public Riddle {
public:
    explicit ProvedRiddle(const tsumego::Puzzle& puzzle) : puzzle_{&puzzle} {}

    const std::string& id() const override { return puzzle_->id; }
    std::optional<int> difficulty() const override { return puzzle_->difficulty; }
    std::string title() const override { return text::name(puzzle_->theme()); }
    std::string task() const override { return text::task_of(*puzzle_); }
    std::optional<Point> answer() const override { return puzzle_->solution.line.front(); }

    Record start() const override {
        const Board& board = puzzle_->board;
        Record record = new_record({board.geometry()});
        record.write({{board.stones(Side::yin), board.stones(Side::yang)}, {}, Side::yin}, record.root());
        return record;
    }

    Markup marks(const Board& board) const override {
        Markup markup;
        markup.triangles = puzzle_->marked & puzzle_->board.stones() & board.stones();
        markup.squares = puzzle_->marked - puzzle_->board.stones() - board.stones();
        return markup;
    }

    Ruling judge(const Sequence& moves, const Workbench& bench) const override {
        using enum Ruling::Kind;
        tsumego::Reader reader{tsumego::positions_for_a_verdict, bench.stop};
        const auto [ending, line, next] = tsumego::judge(reader, *puzzle_, moves);
        const Ruling::Kind kind = ending == tsumego::Ending::solved ? solved : wrong;
        return {ending == tsumego::Ending::goes_on ? goes_on : kind, line, next, ending};
    }

    std::string explain(const Ruling& ruling, const Sequence& moves, const Board& board) const override {
        return ruling.kind == Ruling::Kind::solved
                   ? text::idea_of(*puzzle_, moves)
                   : text::describe(std::get<tsumego::Ending>(ruling.grounds), *puzzle_, board);
    }

    Bitboard lit(const Ruling& /*ruling*/, const Board& board) const override { return what_matters(*puzzle_, board); }

private:
    const tsumego::Puzzle* puzzle_;
};

class OwnRiddle final : public Riddle {
public:
    OwnRiddle(std::string_view id, SecondChance chance) : id_{id}, chance_{std::move(chance)} {}

    const std::string& id() const override { return id_; }
    std::optional<int> difficulty() const override { return std::nullopt; }
    std::string title() const override { return tr("From your own game"); }
    Record start() const override { return chance_.start; }
    std::optional<Point> answer() const override { return chance_.mistake.better.point; }

    std::string task() const override {
        return tr(chance_.played ? phrase("You are {}. In the game you played on the cross. Find a better move.")
                                 : phrase("You are {}. In the game you passed here. Find a better move."),
                  text::name(side()));
    }

    Markup marks(const Board& board) const override {
        Markup markup;
        markup.crosses = chance_.played ? Bitboard{*chance_.played} - board.stones() : Bitboard{};
        return markup;
    }

    Ruling judge(const Sequence& moves, const Workbench& bench) const override {
        constexpr std::size_t longest_refutation = 7;
        const Attempt attempt = judge_attempt(*bench.make_analyser(1), situation_of(Play{chance_.start}, side()),
                                              chance_.played, chance_.mistake, moves.back(), bench.stop);
        if (attempt.solves()) {
            return {.kind = Ruling::Kind::solved, .grounds = attempt};
        }
        Sequence line{attempt.follow_up.begin(), std::ranges::find(attempt.follow_up, std::optional<Point>{})};
        line.resize(std::min(line.size(), longest_refutation));
        return {.kind = Ruling::Kind::wrong, .line = std::move(line), .grounds = attempt};
    }

    std::string explain(const Ruling& ruling, const Sequence& /*moves*/, const Board& board) const override {
        return text::describe(std::get<Attempt>(ruling.grounds), side(), board.geometry());
    }

    Bitboard lit(const Ruling& ruling, const Board& /*board*/) const override {
        return std::get<Attempt>(ruling.grounds).reason.lit;
    }

private:
    Side side() const { return chance_.mistake.better.side; }

    std::string id_;
    SecondChance chance_;
};

} // namespace

std::shared_ptr<const Riddle> riddle_named(std::string_view id, const Progress& progress) {
    if (const tsumego::Puzzle* puzzle = puzzle_named(id)) {
        return std::make_shared<const ProvedRiddle>(*puzzle);
    }
    auto chance = second_chance_at(id, progress);
    return chance ? std::make_shared<const OwnRiddle>(id, *std::move(chance)) : nullptr;
}

} // namespace tlg
