// The puzzles' search against a plain one on the real rules, and the puzzles themselves.
#include "search/search.hpp"
#include "solver/benson.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "system/files.hpp"
#include "tsumego/miner.hpp"
#include "tsumego/proof.hpp"
#include "tsumego/puzzle_file.hpp"
#include "tsumego/verdict.hpp"

#include <set>

using namespace tlg;

namespace {

using tsumego::Ending;
using tsumego::Points;
using tsumego::Puzzle;
using tsumego::Theme;

std::vector<Puzzle> shipped_puzzles() {
    return tsumego::read_puzzles(read_file(TLG_SOURCE_DIR "/assets/puzzles/puzzles.txt", 1U << 20U).value()).value();
}

Puzzle puzzle_from(std::string_view line) {
    return tsumego::read_puzzles(line).value().at(0);
}

/// The signature position, on five lines.
constexpr std::string_view signature_puzzle =
    "p1 capture capture 1 one 0 ...../.xx../xOOx./.xx../..... ...../...../.x.../...../..... C3:2";

Game game_at(const Board& board, Side side = Side::yin) {
    Game game{board.geometry()};
    game.replay({{board.stones(Side::yin), board.stones(Side::yang)}, {}, side}, std::nullopt);
    return game;
}

bool plainly_reached(const tsumego::Goal& goal, const Board& board) {
    const Bitboard marked = goal.marked.bitboard();
    if (goal.kind == tsumego::Goal::Kind::capture) {
        return (marked - board.stones(opponent(goal.doer))).any();
    }
    const bool connecting = goal.kind == tsumego::Goal::Kind::connect;
    return (marked - (connecting ? flood(Bitboard{*marked.begin()}, board.stones(goal.doer))
                                 : unconditionally_alive(board, goal.doer)))
        .none();
}

/// Every move, with no table, no estimate and the real ko rule.
// NOLINTNEXTLINE(misc-no-recursion): twice as deep as `moves`
bool plainly_forces(Game& game, const tsumego::Goal& goal, Side side, int moves) {
    const Bitboard needed = (goal.kind == tsumego::Goal::Kind::capture ? goal.guarded : goal.marked).bitboard();
    const bool lost = (needed - game.board().stones(goal.doer)).any();
    if (lost || moves == 0 || plainly_reached(goal, game.board())) {
        return !lost && plainly_reached(goal, game.board());
    }
    const bool doing = side == goal.doer;
    for (const Point point : game.board().empty_points() - goal.barred[side].bitboard()) {
        if (game.play({side, point})) {
            const bool forced = plainly_forces(game, goal, opponent(side), doing ? moves - 1 : moves);
            game.undo();
            if (forced == doing) {
                return doing;
            }
        }
    }
    return !doing && plainly_forces(game, goal, goal.doer, moves);
}

/// Plays a random stone, or passes if there is none. The two boards must agree on every point but a long repetition.
void step_both(Game& game, tsumego::SmallBoard& small, std::mt19937& random) {
    const Bitboard legal = game.legal_points(game.to_play());
    for (const Point point : game.board().empty_points()) {
        const auto verdict = game.check({game.to_play(), point});
        if (verdict || verdict.error() != Illegal::ko) {
            REQUIRE(small.after(Points{point}).has_value() == verdict.has_value());
        }
    }
    const auto point = legal.any() ? std::optional{any_of(legal, random)} : std::nullopt;
    REQUIRE(game.play({game.to_play(), point}));
    small = small.after(point ? Points{*point} : Points{}).value_or(small);
}

Game random_position(Geometry geometry, int moves, std::mt19937& random) {
    Game game{geometry};
    for (Bitboard legal = geometry.points(); moves > 0 && legal.any(); --moves) {
        game.play({game.to_play(), any_of(legal, random)});
        legal = game.legal_points(game.to_play());
    }
    return game_at(game.board(), game.to_play());
}

/// Returns how it ends. The line must be legal, and leave on the board what the verdict says.
Ending check_verdict_on(const Puzzle& puzzle, Point first) {
    const tsumego::Verdict verdict = judge(puzzle, {first});
    Game game = game_at(puzzle.board);
    REQUIRE(game.play({Side::yin, first}));
    for (const auto& point : verdict.line) {
        REQUIRE(game.play({game.to_play(), point}));
    }
    const Board& board = game.board();
    const Bitboard theirs = puzzle.marked & puzzle.board.stones(Side::yang);
    const Bitboard ours = puzzle.marked & puzzle.board.stones(Side::yin);
    switch (verdict.ending) {
    case Ending::captured: CHECK((ours - board.stones(Side::yin)).any()); break;
    case Ending::joined: CHECK((theirs - board.group_at(*theirs.begin())).none()); break;
    case Ending::lives: CHECK((theirs - unconditionally_alive(board, Side::yang)).none()); break;
    case Ending::gets_away: CHECK((theirs - board.stones(Side::yang)).none()); break;
    case Ending::kept_apart: CHECK((ours - board.group_at(*ours.begin())).any()); break;
    case Ending::comes_in: CHECK(what_matters(puzzle, board).any()); break;
    case Ending::goes_on: CHECK(game.check({Side::yin, verdict.next})); break;
    default: break;
    }
    return verdict.ending;
}

void check_every_first_move(const Puzzle& puzzle) {
    Bitboard accepted;
    for (const Point point : game_at(puzzle.board).legal_points(Side::yin)) {
        INFO(puzzle.id << " " << point);
        const Ending ending = check_verdict_on(puzzle, point);
        accepted |= ending == Ending::solved || ending == Ending::goes_on ? Bitboard{point} : Bitboard{};
    }
    INFO(puzzle.id);
    CHECK(accepted.contains(puzzle.solution.line.front().value_or("T19:2"_pt)));
    CHECK((accepted - puzzle.outside).count() <= 2);
}

} // namespace

TEST_CASE("the small board plays and lives as the real one does") {
    std::mt19937 random{GENERATE(range(0U, 6U))};
    const Geometry geometry{2 + below(tsumego::largest_size - 1, random), 1 + below(2, random)};
    Game game{geometry};
    tsumego::SmallBoard small{game.board(), Side::yin};
    for (int move = 0; move < 250; ++move) {
        step_both(game, small, random);
        for (const Side side : both_sides) {
            REQUIRE(small.stones[side].bitboard() == game.board().stones(side));
            REQUIRE(small.alive(side).bitboard() == unconditionally_alive(game.board(), side));
        }
    }
}

TEST_CASE("an upright ko may not be retaken at once") {
    Board board{{3, 2}};
    board.set_up({{"A1:1 B2:1 A3:1"_pts, "A2:1 A1:2 B2:2 A3:2"_pts}, {}, {}});
    const tsumego::SmallBoard before{board, Side::yin};
    CHECK(offers_upright_ko(before));
    const tsumego::SmallBoard taken = before.after(Points{"A2:2"_pt}).value_or(before);
    CHECK(taken.ko.bitboard() == "A2:1"_pts);
    CHECK(!taken.after(taken.ko));
    CHECK(taken.after_pass().after_pass().after(taken.ko));
}

TEST_CASE("the prover agrees with a plain search on the real rules") {
    using Kind = tsumego::Goal::Kind;
    const Kind kind = GENERATE(Kind::capture, Kind::connect, Kind::live);
    std::mt19937 random{7}; // NOLINT(cert-msc32-c, cert-msc51-cpp): the same positions every time
    tsumego::Prover prover;
    int forced = 0;
    constexpr int positions = 150;
    for (int count = 0; count < positions; ++count) {
        Game game = random_position({3, 2}, 11 + below(6, random), random);
        const Board board = game.board();
        const Point stone = any_of(board.stones(), random);
        const Side owner = board.at(stone).value_or(Side::yin);
        tsumego::Goal goal{kind, kind == Kind::capture ? opponent(owner) : owner, Points{board.group_at(stone)},
                           1 + below(3, random)};
        if (kind == Kind::connect) {
            goal.marked |= Points{board.group_at(any_of(board.stones(owner), random))};
        }
        INFO("position " << count);
        const bool expected = plainly_forces(game, goal, game.to_play(), goal.moves);
        CHECK(prover.forces({{board, game.to_play()}, goal}) == expected);
        forced += expected ? 1 : 0;
    }
    CHECK(forced > 0);
    CHECK(forced < positions);
}

TEST_CASE("a prover that is stopped, or out of positions, says so") {
    const Puzzle puzzle = puzzle_from(signature_puzzle);
    tsumego::Prover prover;
    prover.allow(3);
    CHECK((flaw_in(prover, puzzle) == tsumego::Flaw::gave_up));
    prover.allow(1'000'000);
    CHECK(!flaw_in(prover, puzzle));

    std::stop_source stop; // NOLINT(misc-const-correctness): only libstdc++ lets a const one request a stop
    stop.request_stop();
    tsumego::Prover stopped{stop.get_token()};
    CHECK((flaw_in(stopped, puzzle) == tsumego::Flaw::gave_up));
}

TEST_CASE("a proof finds what is wrong with a puzzle") {
    using enum tsumego::Flaw;
    const auto flaw_after = [](auto change) {
        Puzzle puzzle = puzzle_from(signature_puzzle);
        change(puzzle);
        tsumego::Prover prover;
        return flaw_in(prover, puzzle);
    };
    CHECK((flaw_after([](Puzzle& it) { it.solution.line = {"A1:1"_pt}; }) == misdescribed));
    CHECK((flaw_after([](Puzzle& it) { it.solution.both_floors = true; }) == misdescribed));
    CHECK((flaw_after([](Puzzle& it) { it.board.set_up({{}, "B3:2"_pts, {}}); }) == no_answer));
    CHECK((flaw_after([](Puzzle& it) { it.board.set_up({{"D3:2 C2:2 C4:2"_pts, {}}, {}, {}}); }) == needs_no_move));
}

TEST_CASE("a list of puzzles is written as it was read, and a bad line is named") {
    const std::string good = std::string{signature_puzzle} + '\n';
    CHECK(write_puzzles(tsumego::read_puzzles(good).value()) == good);
    const auto [from, to] = GENERATE(table<std::string, std::string>({{"capture capture", "capture jump"},
                                                                      {"capture capture", "ko ko"},
                                                                      {" 1 one", " 99 one"},
                                                                      {"xOOx", "xoox"},
                                                                      {"xOOx", "XOOx"},
                                                                      {"xOOx.", "xOOx"},
                                                                      {"/.x...", "/.xx.."},
                                                                      {"C3:2", "Z9:2"},
                                                                      {" C3:2", ""}}));
    std::string bad = good;
    bad.replace(bad.find(from), from.size(), to);
    const auto read = tsumego::read_puzzles(good + '\n' + bad);
    REQUIRE(!read);
    CHECK(read.error() == 3);
}

TEST_CASE("a position keeps its shape when it is turned or mirrored, or its floors are swapped") {
    const auto shape = [](const Bitboard& yin, const Bitboard& yang) {
        Board board{{5, 2}};
        board.set_up({{yin, yang}, {}, {}});
        return tsumego::shape_of(board);
    };
    const std::uint64_t original = shape("A2:1"_pts, "B4:2"_pts);
    CHECK(shape("B5:1"_pts, "D4:2"_pts) == original);
    CHECK(shape("E2:1"_pts, "D4:2"_pts) == original);
    CHECK(shape("A2:2"_pts, "B4:1"_pts) == original);
    CHECK(shape("A2:1"_pts, "B4:1"_pts) != original);
}

TEST_CASE("there are enough puzzles of each kind, and no two alike") {
    const std::vector<Puzzle> puzzles = shipped_puzzles();
    std::set<std::uint64_t> shapes;
    std::set<std::string> ids;
    for (const Puzzle& puzzle : puzzles) {
        CHECK(shapes.insert(tsumego::shape_of(puzzle.board)).second);
        CHECK(ids.insert(puzzle.id).second);
    }
    CHECK(puzzles.size() >= 500);
    CHECK(std::ranges::count_if(puzzles, [](const Puzzle& it) { return it.solution.both_floors; }) >= 200);
    CHECK(std::ranges::count_if(puzzles, [](const Puzzle& it) { return it.solution.line.size() >= 5; }) >= 100);
    for (const Theme theme : tsumego::all_themes) {
        CHECK(std::ranges::count(puzzles, theme, &Puzzle::theme) >= 10);
    }
}

TEST_CASE("a seeded sample of the puzzles is proved, and their wrong moves are refuted to the end") {
    const std::vector<Puzzle> puzzles = shipped_puzzles();
    std::mt19937 random{17}; // NOLINT(cert-msc32-c, cert-msc51-cpp): the same sample every time
    for (const Theme theme : tsumego::all_themes) {
        std::vector<Puzzle> of_theme;
        std::ranges::copy_if(puzzles, std::back_inserter(of_theme),
                             [&](const Puzzle& it) { return it.theme() == theme; });
        REQUIRE(!of_theme.empty());
        const auto draw = [&] {
            return of_theme[static_cast<std::size_t>(below(static_cast<int>(of_theme.size()), random))];
        };
        for (int count = 0; count < 5; ++count) {
            const Puzzle puzzle = draw();
            tsumego::Prover prover;
            INFO(puzzle.id);
            CHECK(!flaw_in(prover, puzzle));
        }
        check_every_first_move(draw());
    }
}

TEST_CASE("the plain search finds the same answers to the short puzzles", "[.soak][long]") {
    for (const Puzzle& puzzle : shipped_puzzles()) {
        const tsumego::Fight fight = puzzle.fight();
        if (puzzle.moves > 2 || puzzle.task == Theme::leak) {
            continue;
        }
        Game game = game_at(puzzle.board);
        Bitboard answers;
        for (const Point point : game.legal_points(Side::yin)) {
            game.play({Side::yin, point});
            answers |= plainly_forces(game, fight.goal, Side::yang, puzzle.moves - 1) ? Bitboard{point} : Bitboard{};
            game.undo();
        }
        INFO(puzzle.id);
        CHECK(tsumego::Prover{}.winning_moves(fight).bitboard() == answers);
    }
}

TEST_CASE("every first move of every puzzle gets a true verdict", "[.soak][long]") {
    std::ranges::for_each(shipped_puzzles(), check_every_first_move);
}

TEST_CASE("the miner finds proved puzzles, the same for the same seed, and none that it knows", "[long]") {
    const auto mine = [](std::vector<Puzzle> known) {
        const auto analyser = make_search();
        tsumego::Miner miner{*analyser, std::move(known), 1, {Theme::escape, Theme::capture}};
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            miner.dig(seed);
        }
        return miner.puzzles();
    };
    const std::vector<Puzzle> found = mine({});
    const std::vector<Puzzle> more = mine(found);
    REQUIRE(!found.empty());
    for (const Puzzle& puzzle : found) {
        tsumego::Prover prover;
        CHECK(!flaw_in(prover, puzzle));
        CHECK((puzzle.theme() == Theme::escape || puzzle.theme() == Theme::capture));
        CHECK(std::ranges::count(more, puzzle.id, &Puzzle::id) == 1);
    }
    CHECK((mine({}) == found));
}
