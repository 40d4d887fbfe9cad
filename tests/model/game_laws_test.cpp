// The laws of a game, which hold under any commands and restarts.
#include "games/terms.hpp"
#include "sgf/contest_notes.hpp"
#include "sgf/sgf_syntax.hpp"
#include "sgf/summary.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/restartable.hpp"

#include <fmt/format.h>

#include <set>

using namespace tlg;
using namespace tlg::command;

namespace {

/// All that only playing may change.
std::string facts_of(Restartable& program) {
    const Game& game = program.game();
    std::string facts =
        fmt::format("{} | {:x} | {} | {} games, rating {}", program.line(), summarise(game.record()).board.hash(),
                    program.result(), program.app().progress().games.size(), program.app().rating().value());
    for (const Side side : both_sides) {
        if (const auto& clock = game.clock()) {
            facts += fmt::format(" | {} s, {} periods", clock->reading(side).seconds, clock->reading(side).periods);
        }
    }
    return facts;
}

/// Every node with its depth, whatever the order of the variations. The root is left out: undo marks it as helped.
std::multiset<std::string> nodes_of(const Restartable& program) {
    const Tree& tree = program.game().record().tree;
    std::multiset<std::string> nodes;
    const auto note = [&](NodeId node) {
        if (node != NodeId::root && !marks_the_end(tree, node)) {
            nodes.insert(std::to_string(tree.path_to(node).size()) + write_sgf({}, tree[node]));
        }
    };
    tree.walk([](NodeId) { return true; }, note);
    return nodes;
}

bool only_looks(const Command& command, const Session& session) {
    if (std::holds_alternative<ViewCommand>(command) ||
        is_one_of<Step, GoTo, SwitchVariation, Cancel, UseTool, SetComment, Reviewed, Counted, Fought>(command)) {
        return true;
    }
    if (is_one_of<Undo>(command)) {
        return session.adviser().analysing() || session.game().in_variation();
    }
    if (is_one_of<Redo>(command)) {
        return session.adviser().analysing();
    }
    if (is_one_of<DeleteVariation>(command)) {
        return session.game().in_variation();
    }
    return session.exploring() && !std::holds_alternative<FileCommand>(command) &&
           !is_one_of<Resign, PlayOnFromHere>(command);
}

class LawfulRun {
public:
    explicit LawfulRun(unsigned seed) : random_{seed} { program_.give(new_game()); }

    void take_a_step() {
        INFO(program_.game().sgf());
        if (const int kind = roll(100); kind < 4) {
            restart();
        } else if (kind < 10) {
            undo_and_redo();
        } else {
            give(any_command());
        }
        require_each_result_recorded_once();
    }

    std::size_t rated_games() { return program_.app().rating().history().size(); }

private:
    int roll(int count) { return below(count, random_); }

    template <class Value>
    Value pick(std::initializer_list<Value> values) {
        return *std::next(values.begin(), roll(static_cast<int>(values.size())));
    }

    Point point() { return any_of(program_.game().geometry().points(), random_); }

    Command new_game() {
        using enum TimeControl::Kind;
        NewGame game = challenge(1, 5, 0);
        game.terms.levels = pick<BySide<int>>({{{0, 1}}, {{0, 1}}, {{1, 0}}, {{0, 0}}});
        game.terms.captures_to_win = pick({0, 0, 0, 1});
        game.time =
            pick<std::optional<TimeControl>>({{}, {{absolute, 60}}, {{fischer, 30, 5}}, {{byo_yomi, 20, 10, 2}}});
        return game;
    }

    Command any_command() {
        const Session& session = program_.session();
        const int kind = roll(100);
        if (kind < 30 && !program_.app().mode().jobs().empty()) {
            return answer_to(program_.app().mode().jobs().back().id);
        }
        if (kind < 60) {
            return pick<Command>({Choose{point()}, Choose{point()}, Choose{point()}, Pass{}, Tick{pick({1.0, 25.0})}});
        }
        if (kind < 80) {
            return pick<Command>({Step{pick({-99, -1, 1, 99})}, Step{99}, SwitchVariation{pick({-1, 1})},
                                  GoTo{static_cast<NodeId>(roll(20))}, ToggleAnalysis{}, ToggleReview{}, RemakeReview{},
                                  BackToGame{}, Cancel{}, Cancel{},
                                  SetComment{session.id(), session.game().node(), "Hm"}});
        }
        if (kind < 97) {
            return pick<Command>({Undo{}, Undo{}, Redo{}, PlayOnFromHere{}, PlayOn{}, AcceptCount{}, AcceptCount{},
                                  CountAnyway{}, FinishGame{}, ResetMarks{}, ReopenCount{},
                                  Resign{session.id(), persons_side(session.game())}, DeleteVariation{}, TogglePause{},
                                  MoveNow{}, UseTool{pick({Tool::add_yin, Tool::erase, Tool::play})}});
        }
        return pick<Command>({new_game(), new_game(), Rematch{}, TakeBack{}});
    }

    /// The computer's moves and opinions are random too.
    Command answer_to(JobId job_id) {
        const Session& session = program_.session();
        if (session.opponent().asked(job_id)) {
            return Decided{job_id, {pick<std::optional<Point>>({point(), point(), {}}), roll(15) == 0}};
        }
        if (session.referee().asked(job_id)) {
            return Counted{job_id, {{}, pick<std::optional<Point>>({point(), {}, {}})}};
        }
        if (!session.adviser().review_progress()) {
            return Cancel{};
        }
        const Record& record = session.game().record();
        const auto line = record.tree.path_to(session.game().played().end());
        Review found{std::vector(line.size(), 1.0), {}};
        if (const auto move = record.move(line.back())) {
            found.mistakes.push_back({line.size() - 1, 5, {move->side, point()}, {std::nullopt}});
        }
        return Reviewed{job_id, found};
    }

    void give(const Command& command) {
        INFO("command " << std::visit([](const auto& family) { return family.index(); }, command) << " of family "
                        << command.index());
        const bool looks = only_looks(command, program_.session());
        const std::string before = facts_of(program_);
        progress_before_ = program_.storage.read(program_.storage.progress_file(), 0).value_or("{}");
        program_.give(command);
        if (looks) {
            REQUIRE(facts_of(program_) == before);
        }
        const Game& game = program_.game();
        REQUIRE(game.played().moves() == summarise(game.record()).moves);
        REQUIRE((game.live() || (!program_.session().opponent().thinking() && !program_.session().clock_running())));
    }

    void restart() {
        const std::string facts = facts_of(program_);
        const std::string sgf = program_.game().sgf();
        const Phase phase = program_.game().played().phase();
        if (roll(2) == 0) {
            program_.restart();
            REQUIRE(program_.game().sgf() == sgf);
        } else { // A kill, which may come before the latest command's progress is written.
            program_.storage.files[program_.storage.progress_file()] = progress_before_;
            program_.start_again();
        }
        REQUIRE(facts_of(program_) == facts);
        REQUIRE(program_.game().played().phase() == phase);
    }

    void undo_and_redo() {
        if (!program_.app().can(Undo{})) {
            return;
        }
        const std::string facts = facts_of(program_);
        const auto nodes = nodes_of(program_);
        give(Undo{});
        REQUIRE(program_.app().can(Redo{}));
        give(Redo{});
        REQUIRE(facts_of(program_) == facts);
        REQUIRE(nodes_of(program_) == nodes);
    }

    void require_each_result_recorded_once() {
        const Record& record = program_.game().record();
        if (const std::string id = contest_in(record.root()).id;
            !id.empty() && !program_.result().empty() && summarise(record).moves >= 2) {
            finished_.insert(id);
        }
        std::multiset<std::string> recorded;
        for (const FinishedGame& game : program_.app().progress().games) {
            recorded.insert(game.id);
        }
        REQUIRE(std::ranges::equal(recorded, finished_));
    }

    std::mt19937 random_;
    Restartable program_;
    std::string progress_before_ = "{}";
    std::set<std::string> finished_;
};

void check_the_laws(unsigned runs) {
    std::size_t rated = 0;
    for (unsigned seed = 0; seed < runs; ++seed) {
        LawfulRun run{seed};
        for (int step = 0; step < 400; ++step) {
            CAPTURE(seed, step);
            run.take_a_step();
        }
        rated += run.rated_games();
    }
    CHECK(rated > 0);
}

} // namespace

TEST_CASE("restarts and looking change no game, redo undoes undo, and a result is recorded once") {
    check_the_laws(25);
}

TEST_CASE("the laws of a game hold for a million commands", "[.soak][long]") {
    check_the_laws(2500);
}
